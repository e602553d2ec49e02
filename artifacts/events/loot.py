"""Sharing loot out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from artifacts import facts, stacks
from artifacts.events.base import Parting
from artifacts.events.handing import HandOver
from artifacts.events.keeping import for_keeping_loot
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from artifacts.selectors import holdings
from campaign.core.inputs import Count, Flag, Many, Rows, Shape, ask
from campaign.core.inputs.shapes import values_of
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.rules.limits import CHARACTERS_PER_EVENT
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Refusal
from characters.events import habits
from characters.inputs import CharacterRef
from characters.models import Character

TOOK = Phrase("loot.took", "{character:character} took {count:times}{item:artifact}")
SMASHED = Phrase("loot.smashed", "{character:character} destroyed {count:times}{item:artifact}")
SHARED_OUT = Phrase("loot.shared_out", "The loot was shared out")
SHARED_EVENLY = Phrase(
    "loot.evenly", "Shared evenly, {each:number} each: {count:times}{item:artifact}"
)
LEFT_OVER = Phrase("loot.left_over", "Left over: {count:number}")


@register
class LootShare(Parting):
    """A character takes their share of the loot, or destroys it instead."""

    kind = "loot_share"
    label = "Loot share"
    path = "loot-shares"
    previews_in_public = True

    character: Character = ask(CharacterRef)
    destroyed: bool = ask(Flag, default=False, label="They destroy it")
    take_out: bool = ask(Flag, default=False, label="If so, they keep any cells that are in it")

    def plan(self, scene: Scene) -> Outcome:
        character = self.character
        move = self.spend(scene, by=character)
        if not self.destroyed:
            move = stacks.alter(self.artifact, move.quantity, holder_id=character.id)
        said = SMASHED if self.destroyed else TOOK
        outcome = Outcome(
            summary=said(character=character.id, **self.items(move.quantity)),
            lines=[] if self.destroyed else for_keeping_loot(scene, character, move.quantity),
            states=move.states,
            about=[About(character.id)],
            result={"artifact": None if self.destroyed else move.id, "quantity": move.quantity},
        )
        return self.with_contents(scene, move, outcome) if self.destroyed else outcome


def _rest_of(scene: Scene, stack: Artifact) -> Artifact:
    """What earlier shares have left of a stack. Its id may have gone with one of those."""
    now = (facts.all_stacks(scene.viewer)[lot.id] for lot in stack.lots)
    return next(
        (each for each in now if each.quantity and each.holder_id == stack.holder_id), stack
    )


class LootRef(ArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return stack.holder_id is None


class Share(Shape):
    artifact: Artifact = ask(LootRef)
    character: Character = ask(CharacterRef)
    quantity: int | None = ask(
        Count, default=None, min_value=1, label="How many", style={"placeholder": "All"}
    )
    destroyed: bool = ask(Flag, default=False, label="Destroys it")


@register
class ShareOut(Command):
    """Several loot shares at once, from the top down. Each can be voided by itself."""

    kind = "share_out"
    label = "Share out the loot"
    path = "share-outs"
    told_as_one = True
    previews_in_public = True
    rehearsed = True

    shares: Sequence[Share] = ask(Rows, of=Share, most=CHARACTERS_PER_EVENT, style={"rows": 4})

    def plan(self, scene: Scene) -> Outcome:
        stacks.must_be_last(scene, *(share.artifact.id for share in self.shares))
        left: dict[str, int] = {}
        for row, share in enumerate(self.shares, 1):
            key = facts.all_stacks(scene.viewer).listed_as(share.artifact.id)
            left.setdefault(key, share.artifact.quantity)
            left[key] -= share.quantity or left[key] or 1
            if left[key] < 0:
                what = holdings.name_of(scene.viewer.as_seat(None), key)  # as players know it
                raise Refusal("not_held", f"Row {row} takes more than is left of {what}.")
        takers = [About(share.character.id) for share in self.shares]
        return Outcome(summary=SHARED_OUT(), about=takers)

    def follow_ups(self, scene: Scene) -> Iterable[Command]:
        for share in self.shares:
            of_the_rest = replace(share, artifact=_rest_of(scene, share.artifact))
            yield LootShare(day=scene.day, **values_of(of_the_rest))


@register
class EvenShare(Command):
    """Share a stack evenly. What cannot be shared evenly stays where it is."""

    kind = "even_share"
    label = "Share evenly"
    path = "even-shares"
    told_as_one = True
    previews_in_public = True
    rehearsed = True

    artifact: Artifact = ask(ArtifactRef)
    characters: Sequence[Character] = ask(Many, of=CharacterRef, label="Among")

    @property
    def each(self) -> int:
        return self.artifact.quantity // len(self.characters)

    def plan(self, scene: Scene) -> Outcome:
        stack, heads = self.artifact, len(self.characters)
        stacks.must_be_last(scene, stack.id, whole=True)
        stacks.must_be_owned(stack)
        if stacks.count(stack) < heads:
            raise Refusal("not_held", f"The stack holds {stack.quantity:,}, too few for {heads}.")
        left = stack.quantity % heads
        return Outcome(
            summary=SHARED_EVENLY(count=stack.quantity - left, item=stack.id, each=self.each),
            about=[About(each.id) for each in self.characters],
            details=[LEFT_OVER(count=left)] if left else [],
            result={"each": self.each, "left": left},
        )

    def follow_ups(self, scene: Scene) -> Iterable[Command]:
        """From a character's own stack they are hand-overs, and no loot."""
        holder = self.artifact.holder_id
        for taker in self.characters:
            rest = _rest_of(scene, self.artifact)
            if holder is None:
                yield LootShare(day=scene.day, artifact=rest, quantity=self.each, character=taker)
            elif holder != taker.id:
                yield HandOver(day=scene.day, artifact=rest, quantity=self.each, to=taker)

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        return {"characters": habits.here_tonight(viewer, adventure)}
