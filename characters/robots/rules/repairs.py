"""Mending a robot: properly, with spares, or for a while with a jerry-rig."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from campaign.rules.dice import Dice
from campaign.rules.phrases import listed
from campaign.rules.refusals import Refusal
from characters.robots.rules.breakdowns import name_of
from characters.robots.rules.damage import functions_down
from characters.robots.rules.parts import Group
from characters.robots.rules.robot import Breakdown, Robot
from characters.robots.rules.spares import Stock, draw
from characters.robots.rules.tables import REPAIRS, RIGS, RepairRow, look_up

HIT_POINTS = "hit-points"  # repaired like a system, though it is not one
SENSE_REPAIR = 2
MOST_RIGS = 2


@dataclass(frozen=True, kw_only=True)
class Repair:
    """What it would take to mend one system, or all lost hit points."""

    system: str
    name: str
    percent: int
    points: int
    stock: Stock

    @property
    def time(self) -> RepairRow:
        return look_up(REPAIRS, self.percent)


def repairs_needed(robot: Robot, order: Sequence[str] = ()) -> dict[str, Repair]:
    repairs = [_of_breakdown(robot, breakdown) for breakdown in robot.breakdowns]
    if robot.hit_points < robot.full_hit_points:
        repairs.insert(0, _of_hit_points(robot, order))
    return {each.system: each for each in repairs}


def estimate(robot: Robot, system: str, order: Sequence[str] = ()) -> Repair:
    needed = repairs_needed(robot, order)
    if system not in needed:
        raise _not_broken(system, list(needed))
    return needed[system]


def repair(robot: Robot, job: Repair, *, free: bool = False) -> Robot:
    """A `free` repair draws no spares: a workshop found them, or triple logic mended itself."""
    return replace(
        robot,
        boxes=robot.boxes if free else draw(robot.boxes, job.stock, job.points),
        hit_points=robot.full_hit_points if job.system == HIT_POINTS else robot.hit_points,
        breakdowns=robot.breakdowns_but(job.system),
    )


def jerry_rig(robot: Robot, system: str, day: int, dice: Dice, typed: int | None = None) -> Robot:
    broken = {each.system: each for each in robot.breakdowns if not each.rigged}
    if system not in broken:
        raise _not_broken(system, list(broken))
    if (times := robot.times_rigged.get(system, 0)) >= MOST_RIGS:
        name = name_of(broken[system], robot.design)
        raise Refusal("rigged_twice", f"After two jerry-rigs, only a repair will mend the {name}.")
    roll = dice.roll("How long the jerry-rig holds", typed=typed)
    days = look_up(RIGS, roll).days if roll else None
    rig = replace(broken[system], rigged=True, holds_until=day + days if days else None)
    return replace(
        robot,
        breakdowns=(*robot.breakdowns_but(system), rig),
        times_rigged={**robot.times_rigged, system: times + 1},
    )


def _of_breakdown(robot: Robot, breakdown: Breakdown) -> Repair:
    function = robot.design.functions().get(breakdown.system)
    is_sense = function and function.group is Group.SENSE
    return Repair(
        system=breakdown.system,
        name=name_of(breakdown, robot.design),
        percent=breakdown.percent,
        points=SENSE_REPAIR if is_sense else look_up(REPAIRS, breakdown.percent).points,
        stock=Stock.POWER if breakdown.power else Stock.STRUCTURE,
    )


def _of_hit_points(robot: Robot, order: Sequence[str]) -> Repair:
    percent = math.ceil(100 * (1 - Fraction(robot.hit_points, robot.full_hit_points)))
    senses = sum(each.group is Group.SENSE for each in functions_down(robot, order))
    return Repair(
        system=HIT_POINTS,
        name="lost hit points",
        percent=percent,
        points=look_up(REPAIRS, percent).points + SENSE_REPAIR * senses,
        stock=Stock.STRUCTURE,
    )


def _not_broken(system: str, broken: list[str]) -> Refusal:
    others = f"Choose {listed(broken, 'or')}." if broken else "Nothing is."
    return Refusal("not_broken", f"{system} is not broken. {others}")
