from dataclasses import replace

import pytest

from campaign.rules.refusals import Refusal
from characters.robots.rules.damage import take_damage
from characters.robots.rules.repairs import HIT_POINTS, estimate, jerry_rig, repair
from characters.robots.rules.spares import Box
from characters.robots.rules.upkeep import pass_days
from tests.characters.robots.workshop import broken, dice, runner


def mended(robot, system="trunk", **how):
    return repair(robot, estimate(robot, system), **how)


def refused(action, *args):
    with pytest.raises(Refusal) as refusal:
        action(*args)
    return refusal.value.code


@pytest.mark.parametrize(
    ("ends", "hours", "points"),
    [
        ((1, 10), 1, 5),
        ((11, 20), 2, 10),
        ((21, 35), 2.5, 15),
        ((36, 49), 3, 20),
        ((50, 79), 3.5, 25),
        ((80, 96), 4.5, 30),
        ((97, 99), 10, 30),
        ((100,), 5 * 24, 50),
    ],
)
def test_a_repair_takes_time_and_spares_by_the_percent_damaged(ends, hours, points):
    for percent in ends:
        robot = broken(runner(), percent=percent)
        assert estimate(robot, "trunk").time.minutes == hours * 60
        assert mended(robot) == replace(runner(), boxes=(Box(100 - points, 100),))


def test_a_power_system_takes_power_points():
    assert mended(broken(runner(), power=True), "power-to-trunk").boxes == (Box(100, 80),)


def test_a_sense_takes_two_structure_points():
    assert mended(broken(runner(), "vision", 90), "vision").boxes == (Box(98, 100),)


@pytest.mark.parametrize(("lost", "points"), [(8, 5), (9, 10), (40, 25 + 2), (60, 25 + 2 + 2)])
def test_hit_points_are_repaired_by_the_percent_lost_and_each_sense_that_is_down(lost, points):
    whole = mended(take_damage(runner(), lost), HIT_POINTS)
    assert (whole.hit_points, whole.boxes) == (80, (Box(100 - points, 100),))


def test_without_spares_only_a_free_repair_will_do():
    robot = replace(broken(runner()), boxes=(Box(19, 100),))
    assert refused(mended, robot) == "no_spares"
    assert mended(robot, free=True) == replace(robot, breakdowns=())


def test_only_what_is_broken_can_be_mended():
    assert refused(mended, runner(), HIT_POINTS) == "not_broken"
    rigged = jerry_rig(broken(runner()), "trunk", 1, dice())
    assert refused(jerry_rig, rigged, "trunk", 1, dice()) == "not_broken"


@pytest.mark.parametrize(
    ("ends", "until"), [((1, 10), 6), ((11, 35), 12), ((36, 89), 35), ((90, 100), None)]
)
def test_a_jerry_rig_is_free_and_holds_as_long_as_the_roll_says(ends, until):
    for roll in ends:
        robot = jerry_rig(broken(runner()), "trunk", 5, dice(), roll)
        assert (robot.breakdowns[0].holds_until, robot.boxes) == (until, (Box(),))


def test_a_jerry_rig_fails_when_the_clock_passes_its_day():
    rigged = jerry_rig(broken(runner(), percent=40), "trunk", 5, dice(11))
    assert pass_days(rigged, range(6, 13), None, dice(), {}).quiet
    (failed,) = pass_days(rigged, range(6, 20), None, dice(), {}).robot.breakdowns
    assert (failed.day, failed.rigged, failed.percent) == (13, False, 40)


def test_a_system_can_be_rigged_twice_in_its_life():
    robot = runner()
    for _ in range(2):
        robot = mended(jerry_rig(broken(robot), "trunk", 1, dice()))
    assert refused(jerry_rig, broken(robot), "trunk", 1, dice()) == "rigged_twice"
    assert jerry_rig(broken(robot, "logic"), "logic", 1, dice()).breakdowns[0].rigged
