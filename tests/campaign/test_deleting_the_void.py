"""What only void events refer to can be deleted, and those events still read."""

import copy

import pytest

from characters.services.verify import verify
from tests.campaign.archive.copies import exported, restored
from tests.support.table import foes, user
from tests.support.walking import Visitor, addresses

# An empty lot that a void event split off keeps its pages, and a campaign file has every row.
TELL_OF_EVENTS = {
    *("journal", "event", "void", "amend", "draft", "discard", "api-events", "api-event"),
    *("character", "api-corrections"),  # what was corrected lately
    *("artifact", "artifact-needs", "export-file", "api-export"),
}


@pytest.fixture
def slips(table):
    """Five things, each in several kinds of event. Those are voided, and the things deleted."""
    rex = table.adult(table.haven, player="ann")
    town = table.new("communities/", name="Slipton", hostile_to=[table.haven])
    base = table.new("bases/", community=town, name="Slipgate", tech_level=3)
    who = table.adult(town, name="Slippy", player="ann")
    trip = table.new("adventures/", name="Slipway", patron=town)
    stack = table.new("artifacts/", name="Slipknot", value_points=5, adventure=trip)
    fight = table.new("combats/", adventure=trip, participants=[rex, who], foes=[foes(1, 10)])
    events = [
        table.new("opening-balances/", character=who, community=town, rank=3, points=0),
        table.new(f"adventures/{trip}/close/"),
        table.new("turn-ins/", artifact=stack, character=who, community=town),
        table.new("loans/", character=who, base=base, name="Rope", price=1, tech_level=1),
        table.new("shopping-rolls/", characters=[who], base=base, chance=50, roll=1),
        table.new("transfers/", character=rex, community=town, reason="Moved"),
        table.award(rex, town, 5),
    ]
    for event in reversed(events):
        table.void(event)
    table.call("DELETE", f"events/{fight}/", 204)
    paths = [
        f"artifacts/{stack}/",
        f"characters/{who}/",
        f"adventures/{trip}/",
        f"bases/{base}/",
        f"communities/{town}/",
    ]
    told = {by: words(table, by) for by in ("gm", "ann", "bob")}
    for path in paths:
        table.call("DELETE", path, 204)
    return paths, told


def words(table, by="gm"):
    events = table.list("events/?minor=true", by)
    return [(e["summary"], e["details"], [line["points"] for line in e["lines"]]) for e in events]


def test_the_void_events_read_as_they_did_to_everyone(table, slips):
    _, told = slips
    assert ("Rex moved to Slipton", ["Moved"], []) in told["bob"]
    assert {by: words(table, by) for by in told} == told
    assert verify(table.viewer()) == []


def test_it_is_gone_from_everything_but_the_journal(table, slips):
    for path in slips[0]:
        table.call("GET", path, 404)
        table.call("DELETE", path, 404)
    (rex,) = table.list("characters/")
    lines = table.list(f"characters/{rex['id']}/ledger/")
    assert {line["community"] for line in lines} == {table.haven}
    naming = set()
    for by, api in [("gm", False), ("gm", True), ("ann", False)]:
        visitor = Visitor(by)
        for name, url in addresses(table.campaign, gm=by == "gm", api=api, most=10):
            answer = visitor.send("GET", url)
            assert answer.status_code < 500, url
            if b"Slip" in answer.getvalue():
                naming.add(name)
    assert naming - TELL_OF_EVENTS == set()


def test_nothing_new_can_name_it_and_its_name_is_free_again(table, slips):
    deleted = slips[0][1].split("/")[1]
    assert "character" in table.faults("fates/", character=deleted, state="dead")
    assert "Slippy (2)" not in table.page(f"characters/{table.adult(name='Slippy')}/")


def test_it_stays_deleted_through_a_campaign_file(table, slips):
    moved = copy.copy(table)
    moved.id = restored(exported(table.campaign), user("gm")).id
    assert [each["name"] for each in moved.list("characters/")] == ["Rex"]
    assert words(moved) == slips[1]["gm"]


def test_one_whom_an_amendment_left_out_can_be_deleted(table):
    rex, slip = table.adult(table.haven), table.adult(table.haven, name="Slip")
    fight = table.new("combats/", participants=[rex, slip], foes=[foes(1, 10)])
    table.post(f"events/{fight}/amend/", participants=[rex], foes=[foes(1, 10)])
    table.call("DELETE", f"characters/{slip}/", 204)
    assert [row["character"] for row in table.list("standings/")] == [rex]


def test_a_hidden_community_stays_a_secret_when_deleted(table):
    rex, vault = table.adult(table.haven), table.new("communities/", name="Vault", hidden=True)
    table.void(table.award(rex, vault, 5))
    table.call("DELETE", f"communities/{vault}/", 204)
    assert table.list("events/", by="bob") == []
    assert len(table.list("events/")) == 1
