"""How a design becomes a robot in play."""

from dataclasses import replace

from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Refusal, Refusals
from characters.robots.rules.designs import Design
from characters.robots.rules.figures import figures_of
from characters.robots.rules.problems import problems_of
from characters.robots.rules.robot import Robot
from characters.robots.rules.spares import Box
from characters.robots.rules.upkeep import next_upkeep


def accept(design: Design, rules: HouseRules, *, day: int, days_away: int = 1) -> Robot:
    if problems := problems_of(design, rules):
        raise Refusals([Refusal(problem.code, problem.detail) for problem in problems])
    return assemble(design, day=day, days_away=days_away)


def assemble(design: Design, *, day: int, days_away: int = 1) -> Robot:
    """A whole robot with full boxes. One that has long been away owes nothing for this week."""
    figures = figures_of(design)
    robot = Robot(
        design=design,
        hit_points=figures.hit_points,
        boxes=(Box(),) * figures.boxes,
        set_out=day - days_away + 1,
        paid_through=day,
    )
    return replace(robot, paid_through=next_upkeep(robot, day) - 1)
