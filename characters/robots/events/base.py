"""A robot as a subject of the journal, and what its kinds of event share."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from campaign.core.inputs import ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.models import Link
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import Step
from campaign.rules.refusals import Refusal
from characters.events.life import FATE
from characters.models import Character
from characters.robots import facts, selectors
from characters.robots.inputs import RobotRef
from characters.robots.models import Chassis
from characters.robots.rules.robot import Robot
from characters.rules.kinds import State
from characters.signals import living_on


def _rebuild(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    chassis = Chassis.objects.get(character=key)
    was, chassis.state = chassis.state, last_state(history)
    chassis.save(update_fields=["state"])
    if chassis.made_character and bool(was) != bool(chassis.state):
        # A character is never deleted, so one whose making is void is retired instead.
        fate = last_state(FATE.history(viewer, key), State.ACTIVE)
        Character.objects.filter(id=key).update(state=fate if chassis.state else State.RETIRED)


ROBOT = Subject("robot", _rebuild, counts_days=True)


@receiver(living_on)
def _wrecks_stay_wrecks(scene: Scene, character: Character, **_: Any) -> None:
    chassis = facts.built(scene.viewer).get(character.id)
    if chassis and facts.is_destroyed(character, chassis.robot):
        raise Refusal(
            "destroyed", f"{character} is destroyed. Send a successor, or void what destroyed it."
        )


class RobotCommand(Command):
    """Something that happens to one robot, and that only its player and the GM hear of."""

    character: Character = ask(RobotRef, label="Robot")

    def working(self, scene: Scene) -> Robot:
        robot = self.chassis(scene).robot
        if facts.is_destroyed(self.character, robot):
            raise Refusal("destroyed", f"{self.character} is destroyed. Send a successor.")
        return robot

    def chassis(self, scene: Scene) -> Chassis:
        chassis = facts.built(scene.viewer).get(self.character.id)
        if chassis is None:
            raise Refusal("not_built", f"The event that built {self.character} is void.")
        return chassis

    def leaves(self, robot: Robot, summary: Step, **told: Any) -> Outcome:
        return Outcome(
            summary=summary,
            states=[ROBOT.becomes(self.character.id, robot.as_json())],
            about=[About(self.character.id, private=True)],
            **told,
        )

    @classmethod
    def offered(cls, viewer: Viewer) -> bool:
        return any(sheet.in_play for sheet in selectors.sheets(viewer).values())

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        in_play = [key for key, sheet in selectors.sheets(viewer).items() if sheet.in_play]
        return {"character": in_play[0]} if len(in_play) == 1 else {}
