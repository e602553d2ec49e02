"""An event's `changes` are what the ledger says now, whatever was corrected since."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

pytestmark = pytest.mark.postgres


def sides(changes):
    return [
        tuple((each[side]["rank"], each[side]["points"]) for side in ("before", "after"))
        for each in changes
    ]


def told(table, event):
    return sides(table.get(f"events/{event}/")["changes"])


def award(hero, town, points, **more):
    body = {"type": "adjustment", "characters": [hero], "communities": [town], "reason": "Deed"}
    return body | {"points": points, "credit_own": False, **more}


@pytest.fixture
def hero(table):
    table.clock(30)
    return table.adult(table.haven, player="ann")


def test_a_void_takes_the_rank_from_the_event_that_no_longer_buys_it(table, hero):
    first = table.award(hero, table.haven, 2_900, day=10)
    second = table.award(hero, table.haven, 200, day=20)
    assert "→ Rank 2" in table.page("journal/")

    table.void(first)

    assert (told(table, first), told(table, second)) == ([], [((1, "0.00"), (1, "200.00"))])
    assert "→ Rank 2" not in table.page("journal/") + table.page(f"journal/{second}/")


def test_a_backdated_line_leaves_the_rise_to_the_day_that_earns_it(table, hero):
    later = table.award(hero, table.haven, 2_900, day=20)
    body = award(hero, table.haven, 200, day=10)

    previewed = table.preview("awards/", **body)
    earlier = table.new("awards/", **body)

    assert sides(previewed["changes"]) == told(table, earlier) == [((1, "0.00"), (1, "200.00"))]
    assert sides(previewed["today"]) == [((1, "2900.00"), (2, "100.00"))]
    assert told(table, later) == [((1, "200.00"), (2, "100.00"))]


def test_amending_the_words_keeps_the_rank_in_the_journal(table, hero):
    old = table.award(hero, table.haven, 3_100)

    new = table.post(f"events/{old}/amend/", **award(hero, table.haven, 3_100, reason="Valour"))

    assert sides(new["changes"]) == told(table, new["id"]) == [((1, "0.00"), (2, "100.00"))]
    assert new["today"] == []


def test_a_new_ladder_retells_every_event_and_every_close(table, hero):
    trip = table.new("adventures/", name="The pass")
    deed = table.award(hero, table.haven, 1_500, adventure=trip)
    close = table.new(f"adventures/{trip}/close/")

    rules = table.post("house-rule-changes/", house_rules={"rank_costs": [1_000]})

    rise = [((1, "0.00"), (2, "500.00"))]
    assert told(table, deed) == told(table, close) == rise
    assert sides(rules["changes"]) == [((1, "1500.00"), (2, "500.00"))]
    assert told(table, rules["id"]) == []
    assert "New ranks" in table.page(f"adventures/{trip}/")


def test_the_journal_takes_no_more_queries_for_more_closes_and_drafts(table, hero):
    def play():
        closed, waiting = (table.new("adventures/", name=name) for name in ("Over", "Open"))
        for trip in (closed, waiting, waiting):
            table.award(hero, table.haven, 100, adventure=trip)
        table.post(f"adventures/{closed}/close/")
        old = table.award(hero, table.haven, 5, day=2)
        table.post(f"events/{old}/amend/", **award(hero, table.haven, 6))
        with CaptureQueriesContext(connection) as queries:
            table.get("events/")
        return len(queries)

    assert play() == play() == play()


def test_a_loss_that_an_empty_box_cuts_short_is_warned_of(table, hero):
    gain = table.award(hero, table.haven, 80, day=5)
    table.award(hero, table.haven, -50, day=9)

    [now] = table.preview("awards/", **award(hero, table.haven, -100))["warnings"]
    [undone] = table.preview(f"events/{gain}/void/", reason="A slip")["warnings"]
    [less] = table.preview(f"events/{gain}/amend/", **award(hero, table.haven, 20))["warnings"]

    assert "day 30, Rex loses only 30 of 100 with Haven" in now["detail"]
    assert "day 9, Rex loses only 0 of 50" in undone["detail"]
    assert "day 9, Rex loses only 20 of 50" in less["detail"]
    assert not table.preview(f"events/{gain}/amend/", **award(hero, table.haven, 50))["warnings"]


def test_those_who_see_a_ledger_are_told_which_of_its_events_read_differently(table, hero):
    alliance = table.alliance["seekers"]
    first = table.award(hero, alliance, 2_900, day=10)
    later = table.new("awards/", **award(hero, alliance, 200, day=20, credit_own=True))
    cursors = {who: table.get("changes/", who)["cursor"] for who in ("gm", "ann", "bob")}

    table.void(first)

    def stale(who):
        return [each["id"] for each in table.get(f"changes/?after={cursors[who]}", who)["results"]]

    assert later in stale("gm")
    assert later in stale("ann")
    assert stale("bob") == []
