"""Upkeep, and all else that the passing days bring."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal
from characters.robots.rules.breakdowns import TypedRolls, break_down, roll_breakdown
from characters.robots.rules.robot import Breakdown, Robot
from characters.robots.rules.spares import Stock, draw, in_stock

FREE_DAYS = 28
WEEK = 7
UPKEEP_POINTS = 5
BREAKDOWN_CHANCE = 5


@dataclass
class Passage:
    """What some days did to a robot."""

    robot: Robot
    paid: dict[int, Stock] = field(default_factory=dict)  # by the day
    unpaid: list[int] = field(default_factory=list)
    breakdowns: list[Breakdown] = field(default_factory=list)
    rigs_failed: list[Breakdown] = field(default_factory=list)

    @property
    def quiet(self) -> bool:
        return not (self.paid or self.unpaid or self.rigs_failed)


def next_upkeep(robot: Robot, day: int) -> int:
    """The first day after this one on which a week of upkeep starts."""
    first = robot.set_out + FREE_DAYS
    return first if day < first else day + WEEK - (day - first) % WEEK


def can_pay_with(robot: Robot) -> list[Stock]:
    return [stock for stock in Stock if in_stock(robot.boxes, stock) >= UPKEEP_POINTS]


def pay_upkeep(robot: Robot, stock: Stock, day: int) -> Robot:
    """Pay for what is left of the week that this day is in."""
    if day <= robot.paid_through:
        raise Refusal("not_due", f"No upkeep is due until day {robot.paid_through + 1:,}.")
    boxes = draw(robot.boxes, stock, UPKEEP_POINTS)
    return replace(robot, boxes=boxes, paid_through=next_upkeep(robot, day) - 1)


def pass_days(
    robot: Robot, days: range, pays_with: Stock | None, dice: Dice, typed: Mapping[int, TypedRolls]
) -> Passage:
    """Live through each day in turn. `typed` holds the GM's own rolls, by the day."""
    passage = Passage(robot)
    for day in days:
        _fail_rigs(passage, day)
        if pays_with and passage.robot.paid_through < day == next_upkeep(robot, day - 1):
            _pay_if_able(passage, day, pays_with)
        if day > passage.robot.paid_through:
            _risk_breakdown(passage, day, dice, typed.get(day, TypedRolls()))
    return passage


def _fail_rigs(passage: Passage, day: int) -> None:
    for rig in passage.robot.breakdowns:
        if rig.holds_until is not None and rig.holds_until < day:
            failed = replace(rig, rigged=False, holds_until=None, day=day)
            others = passage.robot.breakdowns_but(rig.system)
            passage.robot = replace(passage.robot, breakdowns=(*others, failed))
            passage.rigs_failed.append(failed)


def _pay_if_able(passage: Passage, day: int, preferred: Stock) -> None:
    if able := can_pay_with(passage.robot):
        stock = passage.paid[day] = preferred if preferred in able else able[0]
        passage.robot = pay_upkeep(passage.robot, stock, day)


def _risk_breakdown(passage: Passage, day: int, dice: Dice, typed: TypedRolls) -> None:
    passage.unpaid.append(day)
    roll = dice.roll(f"Day {day}: breakdown", typed=typed.chance)
    if roll is None or roll > BREAKDOWN_CHANCE:
        return
    if breakdown := roll_breakdown(passage.robot.design, day, dice, typed):
        passage.robot = break_down(passage.robot, breakdown)
        passage.breakdowns.append(breakdown)
