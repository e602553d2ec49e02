"""Everyday slips that are refused, or warned of."""

import pytest

from campaign.models import Event
from tests.characters.robots.workshop import in_play
from tests.support.table import foes

NAMED = {
    "communities": {},
    "alliances": {},
    "adventures": {},
    "characters": {"kind": "humanoid"},
}


def codes(answer):
    return [each["code"] for each in answer.get("warnings", [])]


def test_the_clock_does_not_move_to_today(table):
    assert table.refusal("clock/", day=1) == "already_today"


@pytest.mark.parametrize("things", NAMED)
def test_a_name_that_is_in_use_is_warned_of_in_any_letter_case(table, things):
    path, fields = f"{things}/", NAMED[things]
    assert codes(table.post(path, name="Inés Vale", **fields)) == []
    assert codes(table.post(path, name="INES  vale", **fields)) == ["name_in_use"]
    table.submit(f"{path}new/", {"name": "inés vale", **fields})
    assert "is already called" in table.page("journal/")


def test_a_change_of_name_is_warned_of_and_no_other_edit(table):
    path = f"communities/{table.new('communities/', name='Weir')}/"
    assert codes(table.patch(path, name="haven")) == ["name_in_use"]
    assert codes(table.patch(path, description="Another")) == []


def test_the_warning_gives_no_hidden_name_away_on_a_shared_screen(table):
    table.new("communities/", name="Vault", hidden=True)
    table.browser().post(table.url("lens/"), {"lens": "hiding"})
    table.submit("communities/new/", {"name": "Vault"})
    assert "is already called" not in table.page("journal/")


@pytest.mark.parametrize(("typed", "roll"), [("00", 100), ("07", 7)])
def test_percentile_dice_are_typed_as_they_read(table, typed, roll):
    attempt = {"character": table.adult(table.haven, rank=3), "alliance": table.alliance["healers"]}
    assert table.preview("join-attempts/", **attempt, roll=typed)["result"]["roll"] == roll
    assert "roll" in table.faults("join-attempts/", **attempt, roll=0)
    assert (
        table.post("research-rolls/", characters=[attempt["character"]], roll=typed)["result"][
            "roll"
        ]
        == roll
    )


@pytest.mark.parametrize("player", ["bob", None])
def test_a_request_ends_when_its_character_changes_hands(table, player):
    healers = table.alliance["healers"]
    rex, odo = (
        table.adult(table.haven, rank=3, player="ann", name=name) for name in ("Rex", "Odo")
    )
    ended, waiting = (
        table.new("requests/join-attempts/", by="ann", character=who, alliance=healers)
        for who in (rex, odo)
    )
    table.patch(f"characters/{odo}/", charisma=12)
    table.patch(f"characters/{rex}/", player=player)
    assert table.refusal(f"requests/{ended}/approve/") == "already_answered"
    assert "changed hands" in table.get(f"requests/{ended}/", "ann")["reason"]
    assert table.get(f"requests/{waiting}/")["state"] == "waiting"


def test_an_adventure_does_not_close_before_one_of_its_deeds(table):
    trip = table.new("adventures/", name="The vault")
    table.clock(10)
    table.award(table.adult(), table.haven, 5, adventure=trip, day=8)
    (error,) = table.call("POST", f"adventures/{trip}/close/", 409, {"day": 7})["errors"]
    assert (error["code"], "“A favour” (day 8)" in error["detail"]) == ("before_its_deeds", True)
    close = table.new(f"adventures/{trip}/close/", day=8)
    assert table.refusal(f"events/{close}/amend/", day=7) == "before_its_deeds"


@pytest.mark.parametrize("reopened", [False, True])
def test_a_forgotten_deed_has_one_day_in_the_journal_and_the_ledger(table, reopened):
    rex, trip = table.adult(), table.new("adventures/", name="The vault")
    table.clock(10)
    close = table.new(f"adventures/{trip}/close/")
    table.clock(20)
    if reopened:
        table.void(close)
    deed = table.award(rex, table.haven, 5, adventure=trip)
    if reopened:
        table.post(f"adventures/{trip}/close/")
    assert table.get(f"events/{deed}/")["day"] == 10
    assert [line["day"] for line in table.list(f"characters/{rex}/ledger/")] == [10]
    late = {"participants": [rex], "foes": [foes(1, 1)], "adventure": trip, "day": 11}
    assert table.refusal("combats/", **late) == "before_its_deeds"


def test_a_deed_that_a_release_dated_after_its_close_is_amended_onto_that_day(table):
    rex, trip = table.adult(table.haven), table.new("adventures/", name="The vault")
    table.post(f"adventures/{trip}/close/")
    table.clock(20)
    fight = {"participants": [rex], "foes": [foes(1, 1)]}
    deed = table.new("combats/", adventure=trip, **fight)
    Event.objects.filter(id=deed).update(day=20)
    assert table.post(f"events/{deed}/amend/", **fight)["day"] == 1


def test_an_adventure_that_is_played_on_after_reopening_closes_after_its_last_deed(table):
    trip = table.new("adventures/", name="The vault")
    table.void(table.new(f"adventures/{trip}/close/"))
    table.clock(20)
    table.award(table.adult(), table.haven, 5, adventure=trip)
    assert table.post(f"adventures/{trip}/close/")["day"] == 20


def test_nobody_dies_twice_running(table):
    rex = table.adult(table.haven)
    table.clock(10)
    table.post("fates/", character=rex, state="dead", day=5)
    for day in (3, 5, 10):
        assert table.refusal("fates/", character=rex, state="dead", day=day) == "already_dead"
    fight = {"participants": [rex, table.adult()], "fallen": [rex], "foes": [foes(1, 1)]}
    assert table.post("combats/", **fight, mark_dead=True)["follow_ups"] == []
    table.post("fates/", character=rex, state="active")
    table.post("fates/", character=rex, state="dead")


def test_a_destroyed_robot_is_not_in_play_again_but_a_retired_one_is(table):
    robot = in_play(table)
    table.post("fates/", character=robot, state="retired")
    table.post("fates/", character=robot, state="active")
    table.post("robot-damage/", character=robot, hit_points=1_000)
    for state in ("active", "retired"):
        assert table.refusal("fates/", character=robot, state=state) == "destroyed"


@pytest.mark.parametrize(("points", "warned"), [(40, []), (41, ["above_promise"])])
def test_a_part_payment_above_the_promise_is_warned_of(table, points, warned):
    mission = {"type": "mission", "characters": [table.adult(table.haven)], "reason": "Escort"}
    assert codes(table.preview("awards/", **mission, points=points, promised=40)) == warned
