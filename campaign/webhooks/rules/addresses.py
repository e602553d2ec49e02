"""Where a webhook may point. Any GM can type an address, and the server would call it from
inside its own network, so only public addresses pass unless the operator says otherwise."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import quote, urlsplit

from campaign.rules.refusals import Invalid

Resolver = Callable[[str], list[str]]

# A last label that starts with a digit would be an IPv4 address in disguise, such as 0x7f.1.
_HOST_NAME = re.compile(r"([a-z0-9_-]+\.)*[a-z][a-z0-9-]*\.?")
_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
_PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")  # Python before 3.11.10 calls most of it global


@dataclass(frozen=True)
class Target:
    secure: bool
    host: str
    port: int
    path: str


def target_of(url: str, *, allow_private: bool) -> Target:
    """Check all that can be checked without looking the name up."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise Invalid("url", "This is not a web address. Check its host and port.") from None
    if parts.scheme not in ("http", "https") or not host:
        raise Invalid("url", "Give a whole address that starts with https:// or http://.")
    if parts.username is not None:
        raise Invalid("url", "Leave the user name and password out of the address.")
    if literal := _literal(host):
        public = is_public(literal)
    elif _HOST_NAME.fullmatch(host):
        public = host.rstrip(".").rpartition(".")[2] != "localhost"
    else:
        raise Invalid("url", f"{host} is not a host name.")
    if not (public or allow_private):
        raise _not_public(host)
    secure = parts.scheme == "https"
    path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    return Target(secure, host, port or (443 if secure else 80), quote(path, "/%?&=:@!$'()*+,;"))


def addresses_of(target: Target, resolve: Resolver, *, allow_private: bool) -> list[str]:
    """Connect to these and never to the name, which may mean something else a moment later."""
    addresses = resolve(target.host)
    if not (allow_private or all(is_public(ip_address(address)) for address in addresses)):
        raise _not_public(target.host)
    return addresses


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        return address.is_global and not (address.is_multicast or address in _PROTOCOL_ASSIGNMENTS)
    if address in _NAT64:
        return is_public(IPv4Address(address.packed[-4:]))
    if carried := address.ipv4_mapped or address.sixtofour:
        return is_public(carried)
    return address.is_global and address in _GLOBAL_UNICAST


def _literal(host: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(host)
    return None


def _not_public(host: str) -> Invalid:
    return Invalid(
        "url",
        f"{host} is not a public address. Whoever runs this server can allow it with "
        "RENOWN_WEBHOOK_ALLOW_PRIVATE.",
    )
