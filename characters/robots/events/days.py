"""Spares and upkeep, and what a move of the clock brings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from campaign.core.inputs import Choice, Count, Day, Rows, Shape, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.planning import command_of
from campaign.core.journal.registry import follows, register
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.dice import Dice
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Invalid, Refusal
from campaign.table.events import ClockMove
from characters.facts import all_characters
from characters.robots import facts
from characters.robots.events.base import RobotCommand
from characters.robots.events.harm import as_result, broke
from characters.robots.inputs import D100, LEFT_TO_THE_DICE, BreakdownRolls, Upkeep
from characters.robots.rules.breakdowns import name_of
from characters.robots.rules.spares import Stock, restock
from characters.robots.rules.upkeep import (
    BREAKDOWN_CHANCE,
    UPKEEP_POINTS,
    Passage,
    pass_days,
    pay_upkeep,
)
from characters.rules.kinds import State
from characters.selectors import secrets

RESTOCKED = Phrase(
    "robot.restocked",
    "{character:character} took on {structure} structure and {power} power points of spares",
)
PAID_UPKEEP = Phrase("robot.paid_upkeep", "{character:character} paid its upkeep")
PAID_THROUGH = Phrase("robot.paid_through", "{points} {stock} points pay for it through day {day}.")
FAILED = Phrase("robot.failed", "{character:character} broke down: its {systems}")
WENT_UNPAID = Phrase("robot.went_unpaid", "{character:character} went without upkeep")
PAID = Phrase("robot.paid", "{weeks:week|weeks} of upkeep took {points} {stock} points.")
AT_RISK = Phrase(
    "robot.at_risk", "{days:day|days} unpaid, each with a {chance}% chance of a breakdown."
)
RIG_FAILED = Phrase("robot.rig_failed", "Day {day}: the jerry-rig on the {system} gave out.")


@register
class RobotRestock(RobotCommand):
    """Spares that were found or bought. Each box holds 100 points of each stock."""

    kind = "robot_restock"
    label = "Robot spares"
    path = "robot-restocks"

    structure: int = ask(Count, default=0, label="Structure points")
    power: int = ask(Count, default=0, label="Power points")

    def plan(self, scene: Scene) -> Outcome:
        if not (self.structure or self.power):
            raise Invalid("structure", "Add some structure or power points.")
        robot = self.working(scene)
        boxes = restock(robot.boxes, Stock.STRUCTURE, self.structure)
        summary = RESTOCKED(character=self.character.id, structure=self.structure, power=self.power)
        return self.leaves(replace(robot, boxes=restock(boxes, Stock.POWER, self.power)), summary)


@register
class RobotUpkeep(RobotCommand):
    """Pay for the rest of a week that began unpaid. The robot's player may do this too."""

    kind = "robot_upkeep"
    label = "Robot upkeep"
    path = "robot-upkeep"
    player_may_void = True

    stock: Stock = ask(Choice, of=Stock, default=Stock.STRUCTURE, label="Pay with")

    def plan(self, scene: Scene) -> Outcome:
        robot = pay_upkeep(self.working(scene), self.stock, scene.day)
        return self.leaves(
            robot,
            PAID_UPKEEP(character=self.character.id),
            details=[PAID_THROUGH(points=UPKEEP_POINTS, stock=self.stock, day=robot.paid_through)],
            result={"paid_through": robot.paid_through},
        )

    def player_may(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)


class _OfOneDay(Shape):
    day: int = ask(Day)
    chance: int | None = ask(D100, default=None, label="Breaks on 1–5", style=LEFT_TO_THE_DICE)


class RobotDayRolls(BreakdownRolls, _OfOneDay):
    """The GM's own rolls for one unpaid day."""


@register
class RobotDays(Upkeep, RobotCommand):
    """What a move of the clock did to a robot. The clock records it; amend it to type your own
    rolls."""

    kind = "robot_days"
    label = "A robot's days"
    path = "robot-days"

    rolls: Sequence[RobotDayRolls] = ask(
        Rows, of=RobotDayRolls, most=100, default=(), label="Your own rolls"
    )

    def __post_init__(self) -> None:
        if len({row.day for row in self.rolls}) < len(self.rolls):
            raise Invalid("rolls", "The same day is listed twice.")

    def plan(self, scene: Scene) -> Outcome:
        move = scene.event.cause
        if move is None or scene.day != move.day:
            raise Refusal(
                "follows_the_clock", "Only a move of the clock makes a robot's days pass."
            )
        old = scene.event.replaces and command_of(scene.viewer, scene.event.replaces)
        if isinstance(old, RobotDays) and old.character != self.character:
            raise Invalid("character", "These days are another robot's. Each has its own entry.")
        typed = {row.day: row.typed(row.chance) for row in self.rolls}
        passage = pass_days(self.working(scene), _days_of(move), self.upkeep, scene.dice, typed)
        for place, row in enumerate(self.rolls):
            if row.day not in passage.unpaid:
                raise Invalid(f"rolls.{place}.day", "That is not one of this move's unpaid days.")
        return self.leaves(
            passage.robot,
            self._summary(passage),
            details=self._details(passage),
            result={
                "paid_on": list(passage.paid),
                "unpaid_days": len(passage.unpaid),
                "breakdowns": [as_result(each) for each in passage.breakdowns],
                "rigs_failed": [as_result(each) for each in passage.rigs_failed],
            },
        )

    def _summary(self, passage: Passage) -> Step:
        failed = [*passage.rigs_failed, *passage.breakdowns]
        if systems := dict.fromkeys(name_of(each, passage.robot.design) for each in failed):
            return FAILED(character=self.character.id, systems=list(systems))
        return (WENT_UNPAID if passage.unpaid else PAID_UPKEEP)(character=self.character.id)

    def _details(self, passage: Passage) -> list[Step]:
        robot = passage.robot
        details = [
            PAID(weeks=weeks, points=weeks * UPKEEP_POINTS, stock=stock)
            for stock, weeks in Counter(passage.paid.values()).items()
        ]
        if passage.unpaid:
            details.append(AT_RISK(days=len(passage.unpaid), chance=BREAKDOWN_CHANCE))
        failures = [broke(each, robot) for each in passage.breakdowns] + [
            RIG_FAILED(day=each.day, system=name_of(each, robot.design))
            for each in passage.rigs_failed
        ]
        return details + sorted(failures, key=lambda step: step.args["day"])


@follows(ClockMove)
def _days_pass(scene: Scene, move: ClockMove) -> Iterable[Command]:
    characters = all_characters(scene.viewer)
    for key, chassis in facts.built(scene.viewer).items():
        robot, upkeep = chassis.robot, chassis.pays_with
        in_play = characters[key].state == State.ACTIVE and not robot.destroyed
        if in_play and not pass_days(robot, _days_of(scene.event), upkeep, Dice(None), {}).quiet:
            yield RobotDays(character=characters[key], upkeep=upkeep)


def _days_of(move: Event) -> range:
    return range(move.result["from"] + 1, move.result["to"] + 1)
