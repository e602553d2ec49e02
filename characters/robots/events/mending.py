"""Repairs and jerry-rigs."""

from campaign.core.inputs import Flag, ask
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase
from characters.robots.events.base import RobotCommand
from characters.robots.events.harm import UNROLLED
from characters.robots.inputs import D100, LEFT_TO_THE_DICE, OF_THE_ROBOT, System, SystemToRig
from characters.robots.rules.repairs import estimate, jerry_rig, repair

REPAIRED = Phrase("robot.repaired", "{character:character} had its {system} repaired")
TOOK = Phrase("robot.took", "{percent}% damaged: {takes}, and {points} {stock} points of spares.")
RIGGED = Phrase("robot.rigged", "{character:character} had its {system} jerry-rigged")
HOLDS = Phrase("robot.holds", "The GM's secret: it holds through day {day}.")
HOLDS_FOR_GOOD = Phrase("robot.holds_for_good", "The GM's secret: it holds for good.")


@register
class RobotRepair(RobotCommand):
    """Mend a broken system, or all lost hit points. It says how long that takes; you move the
    clock."""

    kind = "robot_repair"
    label = "Robot repair"
    path = "robot-repairs"

    system: str = ask(System, label="What to repair", style=OF_THE_ROBOT)
    free: bool = ask(
        Flag,
        default=False,
        label="Draws no spares",
        hint="Someone else supplied them, or triple logic mended itself.",
    )

    def plan(self, scene: Scene) -> Outcome:
        robot = self.working(scene)
        job = estimate(robot, self.system, self.chassis(scene).order)
        cost = {"points": 0 if self.free else job.points, "stock": job.stock}
        return self.leaves(
            repair(robot, job, free=self.free),
            REPAIRED(character=self.character.id, system=job.name),
            details=[TOOK(percent=job.percent, takes=job.time.takes, **cost)],
            result={"minutes": job.time.minutes, **cost},
        )


@register
class JerryRig(RobotCommand):
    """A free mend, twice at most for a system. No player learns how long it will hold."""

    kind = "jerry_rig"
    label = "Jerry-rig"
    path = "jerry-rigs"

    system: str = ask(SystemToRig, label="What to rig", style=OF_THE_ROBOT)
    roll: int | None = ask(D100, default=None, label="Your secret d100", style=LEFT_TO_THE_DICE)

    def plan(self, scene: Scene) -> Outcome:
        robot = jerry_rig(self.working(scene), self.system, scene.day, scene.dice, self.roll)
        summary = RIGGED(character=self.character.id, system=estimate(robot, self.system).name)
        if not scene.dice.rolls:
            return self.leaves(robot, summary, gm_details=[UNROLLED()])
        until = next(each.holds_until for each in robot.breakdowns if each.system == self.system)
        return self.leaves(
            robot,
            summary,
            gm_details=[HOLDS(day=until) if until else HOLDS_FOR_GOOD()],
            gm_result={"roll": scene.dice.rolls[0]["value"], "holds_until": until},
        )
