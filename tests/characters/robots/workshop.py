"""Robots and loaded dice for the tests."""

from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from characters.robots.rules.acceptance import accept
from characters.robots.rules.breakdowns import break_down
from characters.robots.rules.designs import STOCK, Design
from characters.robots.rules.robot import Breakdown

USUAL = HouseRules()
LAVISH = HouseRules(robot_structure=1_000, robot_power=1_000)
BARE = ("low-propulsion", "single-logic", "armor-8")


def part(key, count=1, **upgrades):
    return {"part": key, "count": count, "upgrades": upgrades}


def design(*parts):
    return Design.of(part(each) if isinstance(each, str) else each for each in parts)


def built(*extras):
    return accept(design(*BARE, *extras), LAVISH, day=1)


def runner(**when):
    return accept(STOCK["runner"].design, USUAL, **{"day": 1, **when})


def brawler():
    return accept(STOCK["brawler"].design, USUAL, day=1)


def broken(robot, where="trunk", percent=40, *, power=False):
    return break_down(robot, Breakdown(where=where, power=power, percent=percent, day=1))


class Loaded:
    def __init__(self, rolls):
        self.rolls = iter(rolls)

    def randint(self, low, high):
        return next(self.rolls, high)


def dice(*rolls):
    """Dice that show these numbers, and after them their highest."""
    return Dice(Loaded(rolls))


RUNNER = STOCK["runner"].design.as_json()


def in_play(table, parts=RUNNER, **acceptance):
    """Ann drafts a robot and the GM accepts it. Gives its character's id."""
    draft = table.new("robot-designs/", by="ann", name="Whippet", parts=parts)
    return table.post("robot-acceptances/", design=draft, **acceptance)["result"]["character"]
