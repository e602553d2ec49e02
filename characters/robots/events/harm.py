"""Damage, destruction and breakdowns."""

from collections.abc import Iterable
from typing import Any

from campaign.core.inputs import Count, Flag, ask
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.registry import register
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase, Step
from characters.events.life import Fate
from characters.robots.events.base import RobotCommand
from characters.robots.inputs import BreakdownRolls
from characters.robots.rules.breakdowns import break_down, name_of, roll_breakdown
from characters.robots.rules.damage import functions_down, take_damage
from characters.robots.rules.repairs import estimate
from characters.robots.rules.robot import Breakdown, Robot
from characters.rules.kinds import State

DAMAGED = Phrase("robot.damaged", "{character:character} lost {lost:hit point|hit points}")
DESTROYED = Phrase("robot.destroyed", "{character:character} was destroyed")
LEFT = Phrase("robot.left", "{left:number} of {full:number} hit points are left.")
DOWN = Phrase("robot.down", "Down: {functions}.")
BROKE_DOWN = Phrase("robot.broke_down", "{character:character} broke down")
BROKE = Phrase("robot.broke", "Day {day}: the {system} broke, {percent}% damaged.")
WOULD_TAKE = Phrase("robot.would_take", "A repair takes {takes} and {points} {stock} points.")
UNROLLED = Phrase("robot.unrolled", "The rolls that you leave blank are made when you record it.")


@register
class RobotDamage(RobotCommand):
    """Lost hit points. Each full quarter puts functions down, and at 0 the robot is destroyed."""

    kind = "robot_damage"
    label = "Robot damage"
    path = "robot-damage"
    tabs = (Tab("Robot damage"),)

    hit_points: int = ask(Count, min_value=1, label="Hit points lost")
    return_things: bool = ask(
        Flag,
        default=False,
        label="If destroyed, return its things to the party",
        style={"more": True},
    )

    def plan(self, scene: Scene) -> Outcome:
        robot, who = take_damage(self.working(scene), self.hit_points), self.character.id
        down = functions_down(robot, self.chassis(scene).order)
        details = [LEFT(left=robot.hit_points, full=robot.full_hit_points)]
        if down and not robot.destroyed:
            details.append(DOWN(functions=[each.name.lower() for each in down]))
        return self.leaves(
            robot,
            (DESTROYED if robot.destroyed else DAMAGED)(character=who, lost=self.hit_points),
            details=details,
            result={
                "hit_points": robot.hit_points,
                "down": [each.key for each in down],
                "destroyed": robot.destroyed,
            },
        )

    def follow_ups(self, scene: Scene) -> Iterable[Command]:
        if scene.event.result["destroyed"]:
            yield Fate(
                character=self.character,
                state=State.DEAD,
                day=scene.day,
                return_things=self.return_things,
            )


@register
class RobotBreakdown(BreakdownRolls, RobotCommand):
    """A breakdown that the GM calls for. Type the rolls, or leave them to the server."""

    kind = "robot_breakdown"
    label = "Robot breakdown"
    path = "robot-breakdowns"

    def plan(self, scene: Scene) -> Outcome:
        robot, summary = self.working(scene), BROKE_DOWN(character=self.character.id)
        breakdown = roll_breakdown(robot.design, scene.day, scene.dice, self.typed())
        if breakdown is None:
            return self.leaves(robot, summary, details=[UNROLLED()])
        robot = break_down(robot, breakdown)
        job = estimate(robot, breakdown.system)
        cost = WOULD_TAKE(takes=job.time.takes, points=job.points, stock=job.stock)
        details = [broke(breakdown, robot), cost]
        return self.leaves(robot, summary, details=details, result=as_result(breakdown))


def broke(breakdown: Breakdown, robot: Robot) -> Step:
    system = name_of(breakdown, robot.design)
    return BROKE(day=breakdown.day, system=system, percent=breakdown.percent)


def as_result(breakdown: Breakdown) -> dict[str, Any]:
    return {"day": breakdown.day, "system": breakdown.system, "percent": breakdown.percent}
