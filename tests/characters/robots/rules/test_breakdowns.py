import pytest

from campaign.rules.dice import Dice
from campaign.rules.refusals import Invalid
from characters.robots.rules.breakdowns import TypedRolls, roll_breakdown
from characters.robots.rules.repairs import jerry_rig
from tests.characters.robots.workshop import brawler, broken, built, dice, runner


def rolled(robot, *rolls, **typed):
    breakdown = roll_breakdown(robot.design, 1, dice(*rolls), TypedRolls(**typed))
    return breakdown.system, breakdown.percent


@pytest.mark.parametrize(
    ("ends", "system"),
    [
        ((1, 15), "movement"),
        ((16, 23), "tentacles"),
        ((24, 34), "power-bolts"),
        ((35, 65), "trunk"),
        ((96, 100), "logic"),
    ],
)
def test_one_roll_says_what_breaks_and_a_second_how_badly(ends, system):
    assert [rolled(runner(), roll, 42) for roll in ends] == [(system, 42)] * 2


@pytest.mark.parametrize("roll", [66, 95])
def test_a_power_failure_rolls_past_any_other_for_where(roll):
    assert rolled(runner(), roll, 66, 95, 15, 42) == ("power-to-movement", 42)


def test_a_die_picks_among_several_weapons():
    assert rolled(brawler(), 30, 2, 42) == ("physical-weapon-2", 42)
    assert rolled(brawler(), 30, 4, 42) == ("capture-net", 42)


def test_a_robot_with_no_weapon_takes_it_in_the_trunk():
    assert rolled(built(), 30, 42) == ("trunk", 42)


def test_the_gm_may_type_every_roll_or_name_the_place():
    assert rolled(runner(), roll=70, power_roll=99, percent=7) == ("power-to-logic", 7)
    assert rolled(runner(), 42, where="vision") == ("vision", 42)
    assert rolled(brawler(), 42, roll=70, where="capture-net") == ("power-to-capture-net", 42)


@pytest.mark.parametrize("typed", [{"power_roll": 66}, {"where": "smell"}])
def test_a_typed_roll_must_be_one_that_could_stand(typed):
    with pytest.raises(Invalid) as error:
        rolled(runner(), **typed)
    assert error.value.attr in typed


@pytest.mark.parametrize("typed", [{}, {"roll": 70, "percent": 5}, {"roll": 30, "percent": 5}])
def test_a_preview_breaks_nothing_that_is_left_to_the_dice(typed):
    assert roll_breakdown(brawler().design, 1, Dice(None), TypedRolls(**typed)) is None


@pytest.mark.parametrize(("more", "percent"), [(25, 65), (61, 100)])
def test_breaking_again_adds_to_the_damage_and_undoes_a_rig(more, percent):
    rigged = jerry_rig(broken(runner(), percent=40), "trunk", 1, dice(50))
    (again,) = broken(rigged, percent=more).breakdowns
    assert (again.percent, again.rigged, again.holds_until) == (percent, False, None)
