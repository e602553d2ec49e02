"""Encounters and missions that wait in an adventure."""

import pytest

from tests.support.table import foes

HOOPS = [{"name": "Hoop", "hit_points": [100, 110, 120]}]


@pytest.fixture
def rex(table):
    return table.adult(table.haven)


@pytest.fixture
def trip(table):
    return table.new("adventures/", name="The marsh", patron=table.haven)


@pytest.fixture
def ambush(table, trip):
    return table.new("prepared-encounters/", adventure=trip, name="An ambush", foes=HOOPS)


def test_it_shows_its_worth_and_pays_nothing_until_it_happens(table, rex, trip, ambush):
    screen = table.page(f"adventures/{trip}/")
    assert "3,300" in screen
    assert "Rex → Rank 2" in screen
    assert (
        table.preview(f"prepared-encounters/{ambush}/happened/")["lines"][0]["points"] == "3300.00"
    )
    table.post(f"adventures/{trip}/close/")
    assert table.standing(rex, table.haven) == (1, "0.00")
    assert "ambush" not in table.page(f"adventures/{trip}/", by="ann")


def test_it_happens_once_unless_that_is_taken_back(table, rex, trip, ambush):
    happened, thing = f"prepared-encounters/{ambush}/happened/", f"prepared-encounters/{ambush}/"
    draft = table.post(happened, foes=[foes(1, 10)])
    assert (draft["summary"], draft["lines"][0]["points"]) == ("An ambush", "100.00")
    assert table.refusal(happened) == "already_happened"
    table.call("DELETE", f"events/{draft['id']}/", 204)
    fight = table.new(happened)
    table.post(f"adventures/{trip}/close/")
    amended = table.new(f"events/{fight}/amend/", participants=[rex], foes=[foes(1, 5)])
    assert table.get(thing)["event"] == amended
    table.void(amended)
    assert table.get(thing)["event"] is None


def test_the_usual_form_is_filled_in_and_a_stale_one_adds_nothing(table, rex, trip, ambush):
    url = f"adventures/{trip}/?tab=combat&prepared={ambush}"
    assert 'value="100, 110, 120"' in table.page(url)
    sent = {"adventure": trip, "participants": [rex], "foes.0.hit_points": "100"}
    assert [table.submit(url, sent).status_code for _ in range(2)] == [302, 409]
    assert len(table.list(f"events/?adventure={trip}")) == 1


def test_what_is_unused_stays_for_another_adventure(table, rex, trip, ambush):
    spare = table.new("adventures/", name="Never played", planned=True)
    mission = table.new("prepared-missions/", adventure=spare, name="Escort", points=40)
    table.call("DELETE", f"adventures/{spare}/", 204)
    table.post(f"adventures/{trip}/close/")
    following = table.new("adventures/", name="The hills")
    screen = table.page(f"adventures/{following}/")
    assert "An ambush" in screen
    assert "Escort" in screen
    table.submit(f"prepared/{mission}/bring/", {"adventure": following})
    table.post(f"prepared-missions/{mission}/happened/")
    assert [each["promised"] for each in table.list("missions/", by="ann")] == ["40.00"]


def test_days_pass_from_whatever_day_it_is(table):
    for days in (1, 7, 3):
        table.submit("days-pass/", {"days": days})
    assert table.get("")["day"] == 12
