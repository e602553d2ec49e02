import re

import pytest

from campaign.core.changes.reading import latest_cursor
from tests.artifacts.support import held
from tests.support.forms import gm_hiding_secrets, submit


def test_figuring_out_adds_the_bonus_and_identifies_the_whole_find(table):
    healer = table.adult(table.alliance["healers"], rank=3, player="ann")
    vials = table.new("artifacts/", catalog="genetic-booster", quantity=2, identified=False)
    table.post("artifacts/", catalog="genetic-booster", identified=False)
    table.post("hand-overs/", artifact=vials, to=healer, quantity=1)
    attempt = {"artifact": vials, "character": healer, "needed": 15}

    failed = table.post("figuring-attempts/", **attempt, roll=11)
    assert failed["result"] == {"identified": False, "roll": 11, "bonus": 3, "total": 14}
    assert "medical" not in str(table.get(f"events/{failed['id']}/", "ann"))

    table.post("figuring-attempts/", **attempt, roll=12)
    assert held(table, "ann") == {
        None: [("Genetic booster", 1), ("a sealed vial of cloudy syrup", 1)],
        healer: [("Genetic booster", 1)],
    }
    assert table.refusal("figuring-attempts/", **attempt) == "already_identified"


def test_a_facility_helps_its_own_members_and_the_server_can_roll(table):
    order = table.alliance["restorationists"]
    lab, mill = (
        table.new("bases/", community=owner, name="Lab", tech_level=4, facility_bonus=7)
        for owner in (order, table.haven)
    )
    dome = table.new("artifacts/", catalog="q-pack", identified=False)
    attempt = {"artifact": dome, "character": table.adult(order)}
    rolled = table.post("figuring-attempts/", **attempt, base=lab)["result"]
    assert rolled["total"] - 7 == rolled["roll"] in range(1, 21)
    assert table.preview("figuring-attempts/", **attempt, base=mill)["result"]["bonus"] == 0
    assert "roll" in table.faults("figuring-attempts/", **attempt, roll=21)


def test_no_page_or_route_tells_a_player_what_an_unknown_item_is(table):
    healers = table.alliance["healers"]
    ash = table.adult(healers, player="ann")
    secrets = {"name": "Zymotron", "value_points": 76_543, "price": 9_876, "description": "Xyzzy"}
    orb = table.new(
        "artifacts/", **secrets, tags=["medical", "quux"], quantity=5, holder=ash, identified=False
    )
    mine = {"artifact": orb, "character": ash}
    events = [
        table.new("figuring-attempts/", **mine),
        table.new("turn-ins/", **mine, community=healers, quantity=1),
        table.new("sales/", **mine, quantity=2),
        table.new("hand-overs/", artifact=orb, to=None, quantity=1),
    ]
    routes = ["artifacts/", "catalog/", "gifts/", "events/", f"characters/{ash}/ledger/"]
    pages = ["artifacts/", f"artifacts/{orb}/", "catalog/", "journal/"]
    pages += [f"characters/{ash}/{tab}" for tab in ("", "belongings/", "prospects/")]
    pages += [f"journal/{event}/" for event in events] + ["requests/new/turn-ins/"]

    def told():
        seen = [str(table.get(path, "ann")) for path in routes]
        seen += [table.page(path, "ann") for path in pages]
        return set(
            re.findall(r"Zymotron|76,?543|9,?876|Xyzzy|quux|is tagged medical", "".join(seen))
        )

    assert told() == set()
    table.call("GET", f"artifacts/{orb}/offers/", 404, by="ann")
    table.post("identifications/", artifact=orb)
    assert told() >= {"Zymotron", "76,543", "9,876", "Xyzzy", "quux", "is tagged medical"}


def test_a_secret_gift_and_its_discovery_tell_a_companion_only_that_the_item_is_gone(table):
    order = table.alliance["restorationists"]
    spy = table.adult(order, secret=True, cover=table.haven, player="ann")
    cell = table.new("artifacts/", catalog="q-cell", holder=spy, identified=False)
    given = table.new("turn-ins/", artifact=cell, character=spy, community=order)
    found = table.post("discoveries/", turn_in=given)
    assert [warning["code"] for warning in found["warnings"]] == ["discovery.in_secret"]
    assert table.standing(spy, order, "ann") == (2, "3000.00")
    for path in ("artifacts/", "catalog/", "gifts/", "events/"):
        assert table.list(path, "bob") == []


def test_a_secret_discovery_explains_its_points_only_once_the_item_is_identified(table):
    healers = table.alliance["healers"]
    spy = table.adult(healers, secret=True, player="ann")
    orb = table.new("artifacts/", name="Orb", value_points=700, tags=["medical"], identified=False)
    given = table.new("turn-ins/", artifact=orb, character=spy, community=healers)
    found = table.new("discoveries/", turn_in=given)

    def told():
        [line] = table.get(f"events/{found}/", "ann")["lines"]
        return line["points"], re.findall("valued at 700|medical", str(line["steps"]))

    assert told() == ("1260.00", [])
    table.post("identifications/", artifact=orb)
    assert told() == ("1260.00", ["valued at 700", "medical"])


def test_a_void_discovery_no_longer_tells_what_the_item_is_worth(table):
    rex = table.adult(table.haven)
    orb = table.new("artifacts/", name="Orb", value_points=700, identified=False)
    given = table.new("turn-ins/", artifact=orb, character=rex, community=table.haven)
    found = table.new("discoveries/", turn_in=given)
    assert "valued at 700" in str(table.list(f"characters/{rex}/ledger/", "ann"))
    table.void(found)
    assert "valued at 700" not in str(table.list(f"characters/{rex}/ledger/", "ann"))


def test_a_change_that_players_cannot_see_does_not_stir_their_pages(table):
    orb = table.new("artifacts/", name="Orb", identified=False)

    def version():
        return latest_cursor(table.viewer("ann"))

    before = version()
    table.patch(f"artifacts/{orb}/", value_points=500, functional=False)
    assert version() == before
    table.patch(f"artifacts/{orb}/", identified=True)
    assert version() != before


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        ({"functional": False}, "It does not work"),
        ({"powered": False}, "It has no power"),
        ({"has_ammunition": False}, "It lacks its ammunition"),
        ({"value_points": 1_000_000_000, "quantity": 20}, "A line is at most"),
    ],
)
def test_a_request_to_turn_in_an_unknown_item_waits_and_only_the_gm_sees_why(table, fault, why):
    rex = table.adult(table.haven, player="ann")
    tube = table.new("artifacts/", catalog="laser-rifle", identified=False, **fault)
    gift = {"artifact": tube, "character": rex, "community": table.haven}

    assert table.post("requests/turn-ins/", by="ann", **gift)["state"] == "waiting"
    assert why in table.page("requests/")
    assert why not in table.page("requests/", "ann")


def test_a_cell_from_a_private_loan_is_private_and_goes_back_with_it(table):
    seekers = table.alliance["seekers"]
    spy = table.adult(table.haven, rank=3, player="ann")
    table.post("join-attempts/", character=spy, alliance=seekers, roll=1, secret=True)
    camp = table.new("bases/", community=seekers, name="The camp", tech_level=4)
    loan = table.post("loans/", character=spy, base=camp, catalog="laser-rifle", price=5)
    table.post("cell-unloads/", by="ann", artifact=loan["result"]["artifact"])

    assert held(table, "ann") == {spy: [("C-cell", 1), ("Laser rifle", 1)]}
    assert held(table, "bob") == {}
    table.post("loan-returns/", loan=loan["id"], outcome="returned")
    assert held(table) == {}


def test_a_gm_who_hides_secrets_can_share_out_loot(table):
    rex = table.adult(table.haven)
    tube = table.new("artifacts/", catalog="laser-rifle", identified=False, appearance="a tube")
    gm = gm_hiding_secrets(table.campaign)
    row = {"shares.0.artifact": tube, "shares.0.character": rex, "action": "glance"}

    fine, greedy = (
        submit(gm, table.url("record/share-outs/"), row | {"shares.0.quantity": n}).text
        for n in (1, 2)
    )
    assert "Rex took a tube" in fine
    assert "more than is left of a tube" in greedy
    assert "Laser" not in fine + greedy
