"""Trying to work out what an artifact is, and marking it identified."""

from alliances.facts import perks_of
from artifacts import stacks
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from artifacts.rules.figuring_out import figure_out
from campaign.core.inputs import Count, Die, ask
from campaign.core.inputs.refs import BaseRef
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.happenings import Happening
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.models import Base
from campaign.rules.outcomes import About, Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal
from characters import facts
from characters.inputs import CharacterRef
from characters.models import Character

TRIED = Phrase("figuring.tried", "{character:character} tried to figure out {item:artifact}")
SUCCEEDED = Phrase("figuring.succeeded", "{character:character} figured out {item:artifact}")
COMPLEXITY = Phrase("figuring.complexity", "Its complexity is {complexity}.")
NO_BONUS = Phrase("figuring.no_bonus", "No bonus applies.")
IDENTIFIED = Phrase("figuring.identified", "Identified: {item:artifact}")


class UnknownRef(ArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return not stack.identified


def _must_be_unknown(stack: Artifact) -> None:
    if stack.identified:
        raise Refusal("already_identified", "It has been identified already.")


@register
class FiguringOut(Happening):
    """A character tries to work out what an artifact is. Only the GM sees the roll and bonuses."""

    kind = "figuring_out"
    label = "Figure out an artifact"
    path = "figuring-attempts"
    tabs = (Tab("Figuring out"),)

    artifact: Artifact = ask(UnknownRef)
    character: Character = ask(CharacterRef)
    base: Base | None = ask(BaseRef, default=None, label="At", style={"blank": "In the field"})
    roll: int | None = ask(Die, default=None, style={"placeholder": "Roll for me"})
    needed: int | None = ask(
        Count,
        default=None,
        label="Total needed",
        hint="Reaching it identifies the artifact. Leave it empty to decide afterwards.",
    )
    die: int = ask(
        Count,
        default=20,
        min_value=2,
        max_value=100,
        label="Sides of the die",
        style={"more": True},
    )

    def __post_init__(self) -> None:
        if self.roll and self.roll > self.die:
            raise Invalid("roll", f"A d{self.die} cannot roll that. Is it another die?")

    def plan(self, scene: Scene) -> Outcome:
        viewer, stack, character = scene.viewer, self.artifact, self.character
        _must_be_unknown(stack)
        stacks.count(stack)
        home = facts.belonging_at(viewer, character, scene.moment).community
        roll = scene.dice.roll("figuring out", self.die, typed=self.roll)
        their_base = self.base if self.base and self.base.community_id == home else None
        attempt = figure_out(
            roll,
            stack.tags,
            perks_of(viewer, home),
            rank=facts.standing_at(viewer, character, home or "", scene.moment).rank,
            facility=their_base.facility_bonus if their_base else 0,
        )
        solved = attempt.reaches(self.needed)
        return Outcome(
            summary=(SUCCEEDED if solved else TRIED)(character=character.id, item=stack.id),
            states=stacks.identify(viewer, stack) if solved else [],
            about=[stack.loan.about if stack.loan else About(character.id)],
            # A bonus would tell of a secret membership, or that the thing is medical.
            gm_details=[
                *(attempt.steps or [NO_BONUS()]),
                *([COMPLEXITY(complexity=stack.complexity)] if stack.complexity else []),
            ],
            result={"identified": solved},
            gm_result={"roll": roll, "bonus": attempt.bonus, "total": attempt.total},
        )


@register
class Identification(Command):
    """Tell the players what an artifact is, and so all that were found with it."""

    kind = "identification"
    label = "Mark identified"
    path = "identifications"
    previews_in_public = True

    artifact: Artifact = ask(UnknownRef)

    def plan(self, scene: Scene) -> Outcome:
        _must_be_unknown(self.artifact)
        loan = self.artifact.loan
        return Outcome(
            summary=IDENTIFIED(item=self.artifact.id),
            states=stacks.identify(scene.viewer, self.artifact),
            about=[loan.about] if loan else [],
            audience=Audience.MENTIONED if loan else Audience.EVERYONE,
        )
