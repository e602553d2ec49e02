"""How a robot enters play: from a design that the GM accepts, or as a successor."""

from collections.abc import Mapping
from typing import Any

from campaign.core.inputs import Count, Name, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.planning import command_of
from campaign.core.journal.registry import register
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.models import new_id
from campaign.rules.outcomes import About, NewState, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Invalid, Refusal
from characters.facts import all_characters
from characters.inputs import CharacterFields, NewCharacter
from characters.models import Character
from characters.robots import facts
from characters.robots.events.base import ROBOT, RobotCommand
from characters.robots.inputs import BlueprintRef, RobotCharacterRef, WreckRef
from characters.robots.models import Blueprint, Chassis
from characters.robots.rules.acceptance import accept, assemble
from characters.robots.rules.designs import Design
from characters.robots.rules.robot import Robot
from characters.robots.rules.upkeep import next_upkeep
from characters.rules.kinds import Kind, State
from characters.services.characters import create_character, edit_character

ACCEPTED = Phrase("robot.accepted", "The robot design {design} was accepted")
SUCCEEDED = Phrase("robot.succeeded", "A successor to {character:character} was sent")
SETS_OUT = Phrase(
    "robot.sets_out",
    "{name} has {hit_points:number} hit points and {boxes:box|boxes} of spares, "
    "and next owes upkeep on day {due}.",
)
SECOND_ROBOT = Phrase(
    "robot.second", "One robot to a party is advised, and this one has {others:character}."
)


@register
class RobotAcceptance(Command):
    """Accept a finished design. It becomes an adult robot character, played by its designer."""

    kind = "robot_acceptance"
    label = "Accept a robot design"
    path = "robot-acceptances"
    if_outdated = "This is not the design that the page showed, so it was not accepted."

    design: Blueprint = ask(BlueprintRef)
    name: str = ask(Name, default="", style={"placeholder": "The design's"})
    character: Character | None = ask(
        RobotCharacterRef,
        default=None,
        hint="A robot that is already in the party, if this is its design.",
        style={"blank": "A new character"},
    )
    days_away: int = ask(
        Count, default=1, min_value=1, hint="Which day of its travels it is.", style={"more": True}
    )

    def plan(self, scene: Scene) -> Outcome:
        viewer, character = scene.viewer, self.character
        if character and character.kind != Kind.ROBOT:
            raise Invalid("character", f"{character} is not a robot.")
        if character and character.id in facts.built(viewer):
            raise Refusal("already_built", f"{character} has been built from a design already.")
        design, called = self._design(scene)
        robot = accept(design, scene.rules, day=scene.day, days_away=self.days_away)
        key = character.id if character else _newcomer(viewer, self.design.id)
        return _enters(scene, ACCEPTED(design=called), key, self._name(scene, key), robot)

    def store(self, scene: Scene, outcome: Outcome) -> None:
        key = outcome.result["character"]
        if not self.character:
            made = self._amended(scene) and all_characters(scene.viewer).get(key)
            player = made.player if made else self.design.player
            _make(scene.viewer, key, name=self._name(scene, key), player=player)
        Chassis.objects.update_or_create(
            campaign=scene.viewer.campaign,
            character_id=key,
            defaults={"blueprint": self.design},
            create_defaults={"blueprint": self.design, "made_character": not self.character},
        )

    @classmethod
    def confirms(cls, viewer: Viewer, typed: Mapping[str, Any]) -> object:
        design = BlueprintRef().among(viewer).get(typed.get("design", ""))
        return design and design.as_typed()

    def _amended(self, scene: Scene) -> "RobotAcceptance | None":
        """The acceptance of the same design that this one corrects."""
        old = scene.event.replaces and command_of(scene.viewer, scene.event.replaces)
        return old if isinstance(old, RobotAcceptance) and old.design == self.design else None

    def _design(self, scene: Scene) -> tuple[Design, str]:
        """With its name. An amendment keeps what was accepted, however it was edited since."""
        if (old := scene.event.replaces) and self._amended(scene):
            accepted = Robot.of(old.links.get(subject=ROBOT.name).state)
            return accepted.design, Step(*old.summary).args["design"]
        return self.design.design, self.design.name

    def _name(self, scene: Scene, key: str) -> str:
        old, there = self._amended(scene), all_characters(scene.viewer).get(key)
        if there and (self.character or (old and old.name == self.name)):
            return there.name
        return self.name or self._design(scene)[1]


@register
class RobotSuccessor(RobotCommand):
    """Replace a destroyed robot from the same design. It keeps the notes, and no standing."""

    kind = "robot_successor"
    label = "Robot successor"
    path = "robot-successors"

    character: Character = ask(WreckRef, label="The destroyed robot")
    name: str = ask(Name, label="The successor's name")

    def plan(self, scene: Scene) -> Outcome:
        viewer, wreck = scene.viewer, self.chassis(scene)
        if not facts.is_destroyed(self.character, wreck.robot):
            raise Refusal("not_destroyed", f"{self.character} has not been destroyed.")
        if facts.successor_of(viewer, wreck):
            raise Refusal("has_successor", f"{self.character} has a successor already.")
        return _enters(
            scene,
            SUCCEEDED(character=self.character.id),
            _newcomer(viewer, wreck.blueprint_id, wreck.id),
            self.name,
            assemble(wreck.robot.design, day=scene.day),
            # In the wreck's chain too, so that its destruction cannot be voided from under this.
            ROBOT.becomes(self.character.id, wreck.state),
        )

    def store(self, scene: Scene, outcome: Outcome) -> None:
        key, old, wreck = outcome.result["character"], self.character, self.chassis(scene)
        kept = {"notes": old.notes, "charisma": old.charisma, "player": old.player}
        if key not in all_characters(scene.viewer):  # an amendment must not undo a reveal
            kept |= {"npc": old.npc, "hidden": old.hidden}
        _make(scene.viewer, key, name=self.name, **kept)
        Chassis.objects.get_or_create(
            campaign=scene.viewer.campaign,
            character_id=key,
            blueprint_id=wreck.blueprint_id,
            predecessor=wreck,
            made_character=True,
            defaults={"order": wreck.order, "upkeep": wreck.upkeep},
        )

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        return {}


def _newcomer(viewer: Viewer, blueprint: str, predecessor: str | None = None) -> str:
    """The id of a new character, or of the one that a void attempt at the same thing left."""
    for key, each in facts.all_chassis(viewer).items():
        same = (each.blueprint_id, each.predecessor_id) == (blueprint, predecessor)
        if same and each.made_character and not each.state:
            return key
    return new_id()


def _make(viewer: Viewer, key: str, **fields: Any) -> None:
    if left := all_characters(viewer).get(key):
        kept = ("notes", "gm_note", "charisma", "hidden")
        fields = {name: getattr(left, name) for name in kept} | fields
        fields["npc"] = left.npc and not fields["player"]
        edit_character(viewer, key, CharacterFields(kind=Kind.ROBOT, **fields))
    else:
        create_character(viewer, NewCharacter(kind=Kind.ROBOT, adult=True, **fields), id=key)


def _enters(
    scene: Scene, summary: Step, key: str, name: str, robot: Robot, *states: NewState
) -> Outcome:
    others = [
        each.id
        for each in all_characters(scene.viewer).values()
        if (each.kind, each.state) == (Kind.ROBOT, State.ACTIVE) and each.id != key
    ]
    due = next_upkeep(robot, scene.day)
    return Outcome(
        summary=summary,
        states=[*states, ROBOT.becomes(key, robot.as_json())],
        about=[About(key, private=True)],
        details=[SETS_OUT(name=name, hit_points=robot.hit_points, boxes=len(robot.boxes), due=due)],
        result={"character": key},
        warnings=[SECOND_ROBOT(others=others)] if others else [],
    )
