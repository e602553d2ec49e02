"""The guard alone: nothing here can look a name up or open a connection."""

import pytest

from campaign.rules.refusals import Invalid
from campaign.webhooks.rules.addresses import Target, addresses_of, target_of

PUBLIC = ["93.184.216.34", "2606:2800:220:1::1", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"]
NOT_PUBLIC = [
    *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1"),
    *("100.64.0.1", "192.0.0.100", "224.0.0.1", "255.255.255.255"),
    *("::1", "::", "fe80::1", "fc00::1", "fec0::1", "ff0e::1"),
    *("::ffff:10.1.2.3", "::10.1.2.3", "64:ff9b::a01:203", "2002:a01:203::", "2001::1"),
]
NAMED = Target(True, "hooks.example", 443, "/")


def url_of(address):
    return f"http://[{address}]/" if ":" in address else f"http://{address}/"


@pytest.mark.parametrize("address", PUBLIC)
def test_a_public_address_passes(address):
    assert target_of(url_of(address), allow_private=False).host == address
    assert addresses_of(NAMED, lambda _: [address], allow_private=False) == [address]


@pytest.mark.parametrize("address", NOT_PUBLIC)
def test_any_other_is_refused_typed_or_behind_a_name(address):
    with pytest.raises(Invalid, match="not a public address"):
        target_of(url_of(address), allow_private=False)
    with pytest.raises(Invalid, match="not a public address"):
        addresses_of(NAMED, lambda _: [PUBLIC[0], address], allow_private=False)


def test_the_operator_can_allow_private_addresses():
    target = target_of("http://localhost:8080", allow_private=True)
    assert addresses_of(target, lambda _: ["10.1.2.3"], allow_private=True) == ["10.1.2.3"]


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("http://LOCALHOST./", "not a public address"),
        ("http://bot.localhost/", "not a public address"),
        ("http://2130706433/", "not a host name"),
        ("http://0x7f.1/", "not a host name"),
        ("http://two words.example/", "not a host name"),
        ("ftp://hooks.example/", "starts with https"),
        ("hooks.example/news", "starts with https"),
        ("https://me:secret@hooks.example/", "user name and password"),
        ("https://hooks.example:99999/", "host and port"),
        ("https://[nonsense/", "host and port"),
    ],
)
def test_a_bad_address_is_refused_with_its_reason(url, reason):
    with pytest.raises(Invalid, match=reason):
        target_of(url, allow_private=False)


def test_an_address_is_made_fit_for_a_request_line():
    assert target_of("https://bücher.example/a b/é?x=%20#top", allow_private=False) == Target(
        True, "xn--bcher-kva.example", 443, "/a%20b/%C3%A9?x=%20"
    )
