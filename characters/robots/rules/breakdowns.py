"""What breaks, and how badly."""

from dataclasses import dataclass, replace

from campaign.rules.dice import Dice
from campaign.rules.phrases import listed
from campaign.rules.refusals import Invalid
from characters.robots.rules.designs import Design
from characters.robots.rules.parts import Group
from characters.robots.rules.robot import Breakdown, Robot
from characters.robots.rules.tables import BREAKDOWNS, look_up

FRAME = ("movement", "tentacles", "trunk", "logic")


@dataclass(frozen=True, kw_only=True)
class TypedRolls:
    """What the GM has settled at the table. The dice decide the rest."""

    chance: int | None = None  # whether a day without upkeep brings a breakdown at all
    roll: int | None = None
    power_roll: int | None = None
    where: str | None = None  # in place of every roll for where, though `roll` may make it power
    percent: int | None = None


def places(design: Design) -> dict[str, str]:
    """The name of everything that can break down, by its key."""
    fitted = design.functions().values()
    return {place: place for place in FRAME} | {
        each.key: each.name.lower() for each in fitted if each.group in (Group.WEAPON, Group.SENSE)
    }


def name_of(breakdown: Breakdown, design: Design) -> str:
    place = places(design)[breakdown.where]
    return f"power to the {place}" if breakdown.power else place


def roll_breakdown(design: Design, day: int, dice: Dice, typed: TypedRolls) -> Breakdown | None:
    """None in a preview, unless the GM has typed every roll that it takes."""
    if typed.where and typed.where not in places(design):
        raise Invalid("where", f"Choose {listed(list(places(design)), 'or')}.")
    if typed.power_roll and _row(typed.power_roll) == "power":
        raise Invalid("power_roll", "A second 66 to 95 is rolled again. Type the roll after it.")

    if typed.where:
        where, power = typed.where, _row(typed.roll) == "power"
    else:
        where = _row(dice.roll(f"Day {day}: what breaks", typed=typed.roll))
        power = where == "power"
        while where == "power":
            where = _row(dice.roll(f"Day {day}: power to what", typed=typed.power_roll))
        if where == "weapon":
            where = _a_weapon(design, day, dice)
    percent = dice.roll(f"Day {day}: percent damaged", typed=typed.percent)
    if not where or not percent:
        return None
    return Breakdown(where=where, power=power, percent=percent, day=day)


def break_down(robot: Robot, breakdown: Breakdown) -> Robot:
    """A system that was broken already is the worse for it, and loses any jerry-rig."""
    if old := robot.breakdown_of(breakdown.system):
        breakdown = replace(breakdown, percent=min(old.percent + breakdown.percent, 100))
    return replace(robot, breakdowns=(*robot.breakdowns_but(breakdown.system), breakdown))


def _row(roll: int | None) -> str:
    return look_up(BREAKDOWNS, roll).where if roll else ""


def _a_weapon(design: Design, day: int, dice: Dice) -> str:
    weapons = [key for key, each in design.functions().items() if each.group is Group.WEAPON]
    if len(weapons) < 2:
        return weapons[0] if weapons else "trunk"
    roll = dice.roll(f"Day {day}: which weapon", len(weapons))
    return weapons[roll - 1] if roll else ""
