import pytest

from campaign.core.changes.reading import latest_cursor
from campaign.requests import services

ONE_CLICK = {"one_click": "", "key": "a click"}


@pytest.fixture
def mara(table):
    return table.adult(table.haven, name="Mara", rank=3, player="ann")


@pytest.fixture
def gift(table, mara):
    """A laser rifle, which is worth 2,000 points."""
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=mara)
    return {"artifact": rifle, "character": mara, "community": table.haven}


@pytest.fixture
def asked(table, gift):
    return table.new("requests/turn-ins/", by="ann", note="For the mill", **gift)


def state(table, request):
    return table.get(f"requests/{request}/", by="ann")["state"]


def test_nothing_happens_until_the_gm_approves_and_then_once(table, mara, asked):
    preview = table.preview(f"requests/{asked}/approve/")
    assert table.standing(mara, table.haven) == (3, "0.00")

    event = table.post(f"requests/{asked}/approve/")
    assert event["lines"] == preview["lines"]
    assert table.get(f"requests/{asked}/", by="ann")["event"] == event["id"]
    assert table.refusal(f"requests/{asked}/approve/") == "already_answered"
    assert table.standing(mara, table.haven) == (3, "2000.00")


def test_the_rules_are_checked_when_asking(table, mara):
    base = table.new("bases/", community=table.haven, name="The mill", tech_level=2)
    loan = {"character": mara, "base": base, "name": "Shotgun", "price": 600, "tech_level": 3}
    assert table.refusal("requests/loans/", by="ann", **loan) == "tech_too_high"

    request = table.new("requests/loans/", by="ann", **loan | {"tech_level": 2})
    assert table.post(f"requests/{request}/approve/")["state"] == "posted"


def test_the_rules_are_checked_again_at_approval(table, gift, asked):
    table.post("hand-overs/", artifact=gift["artifact"], to=table.adult(table.haven))
    assert table.refusal(f"requests/{asked}/approve/") == "not_held"
    assert (
        table.browser().post(table.url(f"requests/{asked}/approve/"), ONE_CLICK).status_code == 409
    )
    assert ">Approve<" not in table.page("requests/")
    assert state(table, asked) == "waiting"


def test_a_player_asks_only_for_their_own_and_never_sets_what_is_the_gms(table, gift, mara):
    table.call("POST", "requests/turn-ins/", 403, gift, by="bob")
    page = table.submit("requests/new/turn-ins/", gift | {"note": "Mine now"}, by="bob")
    assert "only for your own character" in page.text
    assert "Mine now" in page.text

    assert set(table.faults("requests/turn-ins/", by="ann", value_points=9, day=1, **gift)) == {
        "value_points",
        "day",
    }
    joining = {"character": mara, "alliance": table.alliance["seekers"]}
    assert "roll" in table.faults("requests/join-attempts/", by="ann", roll=1, **joining)

    request = table.new("requests/join-attempts/", by="ann", **joining)
    assert table.post(f"requests/{request}/approve/", roll=71)["result"]["accepted"] is False


def test_what_only_the_gm_can_value_may_still_be_asked(table, mara):
    junk = table.new("artifacts/", catalog="junk", holder=mara)
    gift = {"artifact": junk, "character": mara, "community": table.haven}
    request = table.new("requests/turn-ins/", by="ann", **gift)
    assert table.refusal(f"requests/{request}/approve/") == "value_required"

    table.submit(f"requests/{request}/approve/", gift | {"value_points": "75"})
    assert state(table, request) == "approved"
    assert table.standing(mara, table.haven) == (3, "75.00")


def test_another_player_learns_nothing_of_a_request(table, gift):
    pulse = latest_cursor(table.viewer("bob"))
    request = table.new("requests/turn-ins/", by="ann", note="For the mill", **gift)
    assert "For the mill" in table.page("")

    assert table.list("requests/", by="bob") == []
    table.call("GET", f"requests/{request}/", 404, by="bob")
    table.call("DELETE", f"requests/{request}/", 404, by="bob")
    for path in ("", "requests/", f"characters/{gift['character']}/"):
        assert "For the mill" not in table.page(path, by="bob")
    table.call("POST", f"requests/{request}/decline/", 200)
    assert latest_cursor(table.viewer("bob")) == pulse


def test_a_request_does_not_tell_its_player_what_an_unknown_item_is(table, mara):
    dome = table.new("artifacts/", catalog="broadcast-power-station", holder=mara, identified=False)
    gift = {"artifact": dome, "character": mara, "community": table.haven}
    told = [table.post("requests/turn-ins/", by="ann", **gift), table.page("requests/", by="ann")]
    assert "power station" not in str(told).lower()
    assert "3,600" not in str(told)
    assert "3,600" in table.page("requests/")  # a tenth of two ranks from Rank 3


def test_one_click_approves_and_returns_to_the_page(table, mara, asked):
    url = table.url(f"requests/{asked}/approve/?next={table.url()}")
    assert [table.browser().post(url, ONE_CLICK).url for _ in range(2)] == [table.url()] * 2
    assert table.standing(mara, table.haven) == (3, "2000.00")
    assert "Approved" in table.page(f"characters/{mara}/belongings/", by="ann")


def test_a_declined_request_gives_its_reason_and_may_be_made_again(table, gift, asked):
    assert table.refusal("requests/turn-ins/", by="ann", **gift) == "already_asked"
    table.submit(f"requests/{asked}/decline/", {"reason": "Haven is besieged"})
    assert "Haven is besieged" in table.page("requests/", by="ann")
    assert table.refusal(f"requests/{asked}/approve/") == "already_answered"

    again = table.new("requests/turn-ins/", by="ann", **gift)
    assert [each["id"] for each in table.list("requests/?state=waiting")] == [again]


def test_only_its_player_withdraws_a_request(table, asked):
    table.call("DELETE", f"requests/{asked}/", 403)
    table.submit(f"requests/{asked}/withdraw/", {}, by="ann")
    assert table.list("requests/") == []


def test_a_player_cannot_bury_the_gm(table, gift, asked, monkeypatch):
    monkeypatch.setattr(services, "MOST_WAITING", 1)
    assert table.refusal("requests/turn-ins/", by="ann", quantity=1, **gift) == "too_many_requests"


def test_an_approved_request_tells_its_player_what_came_of_it(table, mara):
    asked = table.new(
        "requests/join-attempts/", by="ann", character=mara, alliance=table.alliance["seekers"]
    )
    table.submit(
        f"requests/{asked}/approve/",
        {"character": mara, "alliance": table.alliance["seekers"], "roll": 100},
    )
    for path in ("requests/", f"characters/{mara}/membership/"):
        assert "Seekers turned Mara away" in table.page(path, by="ann")


def test_a_request_adjusted_into_another_s_secret_does_not_tell_it(table, mara):
    tam = table.adult(table.haven, name="Tam", rank=3, player="bob")
    asked = table.new(
        "requests/join-attempts/", by="ann", character=mara, alliance=table.alliance["seekers"]
    )
    adjusted = {"character": tam, "alliance": table.alliance["healers"], "roll": 1, "secret": "on"}
    table.submit(f"requests/{asked}/approve/", adjusted)
    page = table.page("requests/", by="ann")
    assert "Approved" in page
    assert "Healers" not in page


def test_a_player_s_form_offers_only_their_own_characters(table, mara):
    tam = table.adult(table.haven, name="Tam", player="bob")
    form = table.page("requests/new/join-attempts/", by="ann")
    assert (mara in form, tam in form) == (True, False)
    assert tam in table.page("record/join-attempts/")
