import random
from collections import Counter
from dataclasses import replace

import pytest

from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal
from characters.robots.rules.breakdowns import TypedRolls
from characters.robots.rules.spares import Box, Stock, draw, restock
from characters.robots.rules.upkeep import next_upkeep, pass_days, pay_upkeep
from tests.characters.robots.workshop import built, dice, runner


def until(day, robot, pays_with=None, rolls=None, typed=None, since=1):
    return pass_days(robot, range(since + 1, day + 1), pays_with, rolls or dice(), typed or {})


def test_the_first_28_days_are_free():
    passage = until(28, runner(), Stock.POWER)
    assert passage.quiet
    assert passage.robot == runner()


def test_upkeep_is_paid_on_days_29_36_and_43_of_its_travels():
    passage = until(58, runner(day=10), Stock.POWER, since=10)
    assert list(passage.paid) == [38, 45, 52]
    assert (passage.robot.boxes, len(passage.unpaid)) == ((Box(100, 85),), 0)


@pytest.mark.parametrize(("day", "due"), [(1, 29), (28, 29), (29, 36), (35, 36), (36, 43)])
def test_the_next_upkeep(day, due):
    assert next_upkeep(runner(), day) == due


def test_a_robot_that_joins_mid_week_owes_nothing_until_the_next():
    passage = until(7, runner(days_away=30), Stock.POWER)
    assert (list(passage.paid), len(passage.unpaid)) == ([7], 0)


def test_the_other_stock_pays_when_the_chosen_one_runs_out_and_then_nothing_does():
    passage = until(49, replace(runner(), boxes=(Box(9, 5),)), Stock.POWER)
    assert passage.paid == {29: Stock.POWER, 36: Stock.STRUCTURE}
    assert len(passage.unpaid) == 7


def test_a_robot_with_no_box_cannot_pay():
    assert len(until(35, built(), Stock.STRUCTURE).unpaid) == 7


def test_an_unpaid_day_breaks_something_on_5_or_less():
    passage = until(30, runner(), rolls=dice(6, 5, 10, 42))
    (breakdown,) = passage.robot.breakdowns
    assert (breakdown.day, breakdown.system, breakdown.percent) == (30, "movement", 42)


def test_the_gm_may_type_the_rolls_of_any_day():
    passage = until(35, runner(), typed={33: TypedRolls(chance=1, roll=100, percent=9)})
    assert [(each.day, each.system, each.percent) for each in passage.breakdowns] == [
        (33, "logic", 9)
    ]


def test_a_preview_counts_the_days_at_risk_and_rolls_nothing():
    preview = Dice(None)
    passage = until(40, runner(), rolls=preview)
    assert (len(passage.unpaid), passage.breakdowns, preview.rolls) == (12, [], [])


def test_paying_late_covers_the_rest_of_the_week():
    paid = pay_upkeep(runner(), Stock.STRUCTURE, 31)
    assert len(until(36, paid, since=31).unpaid) == 1
    with pytest.raises(Refusal, match="until day 36"):
        pay_upkeep(paid, Stock.STRUCTURE, 35)


def test_one_long_move_is_the_same_as_many_short_ones():
    robot, rolls = runner(), Dice(random.Random(3))
    for day in range(2, 501):
        robot = until(day, robot, Stock.POWER, rolls, since=day - 1).robot
    assert robot.breakdowns
    assert robot == until(500, runner(), Stock.POWER, Dice(random.Random(3))).robot


def test_breakdowns_come_at_the_stated_rates():
    days = 60_000
    broke = until(28 + days, runner(), rolls=Dice(random.Random(1))).breakdowns
    assert len(broke) / days == pytest.approx(0.05, abs=0.003)
    tally = Counter("power" if each.power else each.where for each in broke)
    stated = {
        "movement": 15,
        "tentacles": 8,
        "power-bolts": 11,
        "trunk": 31,
        "power": 30,
        "logic": 5,
    }
    assert {key: 100 * n / len(broke) for key, n in tally.items()} == pytest.approx(stated, abs=2.5)
    assert sum(each.percent for each in broke) / len(broke) == pytest.approx(50.5, abs=1.6)


def test_spares_come_from_one_box_after_another():
    assert draw((Box(3, 50), Box()), Stock.STRUCTURE, 10) == (Box(0, 50), Box(93, 100))


def test_a_box_takes_100_of_each_stock():
    boxes = (Box(0, 90), Box(0, 0))
    assert restock(boxes, Stock.POWER, 110) == (Box(0, 100), Box(0, 100))
    with pytest.raises(Refusal, match="room for 110"):
        restock(boxes, Stock.POWER, 111)
