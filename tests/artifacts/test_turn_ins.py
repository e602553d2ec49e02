from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from artifacts.events import TurnIn
from campaign.core.inputs import parse
from campaign.core.journal.recording import record
from campaign.rules.refusals import Refusal
from tests.artifacts.support import held, paid
from tests.support.table import Table


def gift(table, character, community, **artifact):
    stack = table.new("artifacts/", holder=character, **artifact)
    return {"artifact": stack, "character": character, "community": community}


def unknown_station(table):
    party = [table.adult(table.haven, rank=rank) for rank in (3, 3, 3, 4)]
    dome = gift(table, party[0], table.haven, catalog="broadcast-power-station", identified=False)
    return party, table.post("turn-ins/", **dome, valued_by=party)


def test_a_rifle_is_given_once_and_a_void_puts_it_back(table):
    rex = table.adult(table.haven)
    rifle = gift(table, rex, table.haven, catalog="laser-rifle")
    given = table.post("turn-ins/", **rifle)
    assert (paid(given), held(table)) == (["2000.00"], {})
    assert [each["id"] for each in table.list(f"gifts/?community={table.haven}")] == [given["id"]]
    assert table.refusal("turn-ins/", **rifle) == "not_held"
    table.void(given["id"])
    assert (held(table), table.list("gifts/")) == ({rex: [("Laser rifle", 1)]}, [])
    assert table.standing(rex, table.haven) == (1, "0.00")


def test_an_amended_gift_takes_only_its_new_quantity(table):
    rex = table.adult(table.haven)
    rifles = gift(table, rex, table.haven, catalog="laser-rifle", quantity=3)
    given = table.new("turn-ins/", **rifles)
    table.post(f"events/{given}/amend/", **rifles, quantity=1)
    assert held(table) == {rex: [("Laser rifle", 2)]}
    assert [each["quantity"] for each in table.list("gifts/")] == [1]


def test_a_rejuvenation_chamber_is_exactly_one_rank(table):
    rex = table.adult(table.haven, rank=3)
    table.award(rex, table.haven, 75)
    table.post("turn-ins/", **gift(table, rex, table.haven, catalog="rejuvenation-chamber"))
    assert table.standing(rex, table.haven) == (4, "75.00")


def test_a_backdated_gift_goes_by_the_rank_of_its_day(table):
    rex = table.adult(table.haven)
    table.clock(20)
    table.award(rex, table.haven, 9_000)
    chamber = gift(table, rex, table.haven, catalog="rejuvenation-chamber")
    assert paid(table.post("turn-ins/", **chamber, day=5)) == ["3000.00"]


@pytest.mark.parametrize(
    ("scope", "in_town"), [("own_alliance", "2000.00"), ("everywhere", "4000.00")]
)
def test_a_restorationists_perk_reaches_as_far_as_the_house_rule_says(db, scope, in_town):
    table = Table(perk_scope=scope)
    order = table.alliance["restorationists"]
    rifle = gift(table, table.adult(order), order, catalog="laser-rifle")
    assert paid(table.preview("turn-ins/", **rifle)) == ["4000.00"]
    assert paid(table.preview("turn-ins/", **rifle | {"community": table.haven})) == [in_town]


def test_a_secret_member_is_paid_elsewhere_as_what_they_seem(db):
    table = Table(perk_scope="everywhere")
    order = table.alliance["restorationists"]
    for cover, points in ((table.haven, "2000.00"), (None, "0.00")):
        spy = table.adult(order, secret=True, cover=cover)
        rifle = gift(table, spy, table.haven, catalog="laser-rifle")
        assert paid(table.post("turn-ins/", **rifle)) == [points]


def test_junk_needs_a_value_from_the_gm_except_among_archivists(table):
    archivists = table.alliance["archivists"]
    junk = gift(table, table.adult(archivists), table.haven, catalog="junk", quantity=3)
    assert table.refusal("turn-ins/", **junk) == "value_required"
    assert paid(table.preview("turn-ins/", **junk, value_points=10)) == ["30.00"]
    given = table.post("turn-ins/", **junk | {"community": archivists})
    assert paid(given) == ["150.00"]
    assert table.refusal("discoveries/", turn_in=given["id"]) == "nothing_to_discover"


def test_the_unknown_power_station_from_gift_to_discovery(table):
    party, given = unknown_station(table)
    assert paid(given) == ["4500.00"]
    assert "contributors" in table.faults("discoveries/", turn_in=given["id"], contributors=[])

    team = {"turn_in": given["id"], "contributors": party, "npc_contributors": 1}
    found = table.post("discoveries/", **team)
    assert paid(found) == ["8100.00"] * 4
    assert table.refusal("discoveries/", **team) == "already_discovered"
    assert table.refusal(f"events/{given['id']}/void/", reason="A slip") == "has_dependents"

    table.void(found["id"])
    assert paid(table.post("discoveries/", turn_in=given["id"])) == ["40500.00"]


def test_a_discovery_pays_the_value_fixed_at_the_turn_in(table):
    rex = table.adult(table.haven)
    rifle = gift(table, rex, table.haven, catalog="laser-rifle", identified=False)
    given = table.new("turn-ins/", **rifle)
    table.patch(f"artifacts/{rifle['artifact']}/", value_points=1)
    table.patch("", house_rules={"unknown_artifact_pays": "on_discovery"})
    assert paid(table.preview("discoveries/", turn_in=given)) == ["1800.00"]
    table.void(given)
    assert table.refusal("discoveries/", turn_in=given) == "nothing_to_discover"


def test_the_tenth_explains_itself_once_the_discovery_is_made(table):
    _, given = unknown_station(table)

    def heard():
        event = table.get(f"events/{given['id']}/", "ann")
        return event["summary"], *event["lines"][0]["steps"]

    secret = (
        "Rex gave a desk-sized box under a dome to Haven",
        "10% of a value that nobody knows yet",
    )
    assert heard() == secret
    found = table.new("discoveries/", turn_in=given["id"])
    summary, steps = heard()
    assert summary == "Rex gave Broadcast power station to Haven"
    assert "averaged over 4 givers = 45,000" in steps
    table.void(found)
    assert heard() == secret


def test_give_sell_or_keep(table):
    order = table.alliance["restorationists"]
    mara = table.adult(order, player="ann")
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=mara, quantity=2)
    advice = table.get(f"artifacts/{rifle}/offers/", "ann")
    offers = {each["community"]: (each["points"], each["rank_after"]) for each in advice["offers"]}
    assert (offers[order], offers[table.haven]) == (("4000.00", 2), ("2000.00", 1))
    assert (advice["price"], advice["offers"][0]["community"]) == ("3500.00", order)
    assert table.get(f"artifacts/{rifle}/offers/?quantity=2", "ann")["price"] == "7000.00"
    table.call("GET", f"artifacts/{rifle}/offers/?character={mara}", 404, by="bob")

    table.patch(f"artifacts/{rifle}/", powered=False)
    best = table.get(f"artifacts/{rifle}/offers/", "ann")["offers"][0]
    assert (best["points"], best["refusal"]["code"]) == (None, "not_powered")


def test_past_gifts_and_loot_count_in_what_each_alliance_would_have_paid(table):
    rex = table.adult(table.haven, rank=3, player="ann")
    rifles = gift(table, rex, table.haven, catalog="laser-rifle", quantity=3)
    table.post("loot-shares/", artifact=rifles["artifact"], character=rex)
    table.post("turn-ins/", **rifles, quantity=1)
    table.post("turn-ins/", **gift(table, rex, table.haven, catalog="q-cell", identified=False))
    prospects = table.list(f"characters/{rex}/prospects/", "ann")
    worth = {each["alliance"]: each["past_deeds"] for each in prospects}
    asked = [table.alliance[key] for key in ("healers", "restorationists", "seekers")]
    assert [worth[each] for each in asked] == ["2000.00", "4000.00", "-150.00"]


def test_a_request_is_taken_without_a_value_and_checked_again_at_approval(table):
    junk = gift(table, table.adult(table.haven, player="ann"), table.haven, catalog="junk")
    table.call("POST", "requests/turn-ins/", 403, junk, by="bob")
    assert "value_points" in table.faults("requests/turn-ins/", by="ann", **junk, value_points=9)
    approve = f"requests/{table.new('requests/turn-ins/', by='ann', **junk)}/approve/"
    assert table.refusal(approve) == "value_required"
    table.post("destructions/", artifact=junk["artifact"])
    assert table.refusal(approve) == "not_held"


def test_four_hands_reach_for_one_rifle_and_one_gets_it(transactional_db):
    table = Table()
    rifle = gift(table, table.adult(table.haven), table.haven, catalog="laser-rifle")
    all_ready = Barrier(4, timeout=20)

    def give(_):
        try:
            viewer = table.viewer()
            command = parse(TurnIn, rifle, viewer)
            all_ready.wait()
            return record(viewer, command).event.state
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as hands:
        assert sorted(hands.map(give, range(4))) == ["not_held"] * 3 + ["posted"]


def test_the_gm_is_warned_that_players_will_not_see_a_gift_to_a_hidden_community(table):
    vault, rex = table.new("communities/", name="Vault", hidden=True), table.adult(table.haven)
    gift = {"artifact": table.new("artifacts/", catalog="laser-rifle"), "character": rex}
    assert table.preview("turn-ins/", community=table.haven, **gift)["warnings"] == []
    [warning] = table.preview("turn-ins/", community=vault, **gift)["warnings"]
    assert warning["detail"].startswith("Vault is hidden")
