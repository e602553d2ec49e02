"""Sharing loot out, handing it over, and destroying it."""

from collections.abc import Iterable, Sequence
from typing import Any

from rest_framework.fields import empty

from alliances.facts import perks_of
from artifacts import facts, stacks
from artifacts.events.base import StackCommand
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from artifacts.rules.purses import PARTY
from artifacts.selectors import holdings
from campaign.core.inputs import Count, Flag, Rows, Shape, ask
from campaign.core.inputs.shapes import values_of
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import follows, register
from campaign.core.viewer import Viewer
from campaign.rules.limits import CHARACTERS_PER_EVENT
from campaign.rules.outcomes import About, Audience, NewLine, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.points import round_half_up
from campaign.rules.refusals import Invalid, Refusal
from characters.events import Fate
from characters.facts import belonging_at
from characters.inputs import CharacterRef
from characters.models import Character

TOOK = Phrase("loot.took", "{character:character} took {count:times}{item:artifact}")
SMASHED = Phrase("loot.smashed", "{character:character} destroyed {count:times}{item:artifact}")
SHARED_OUT = Phrase("loot.shared_out", "The loot was shared out")
HANDED = Phrase("loot.handed", "{count:times}{item:artifact} went to {to:character}")
POOLED = Phrase("loot.pooled", "{count:times}{item:artifact} went to the party")
DESTROYED = Phrase("loot.destroyed", "Destroyed: {count:times}{item:artifact}")


@register
class LootShare(StackCommand):
    """A character takes their share of the loot, or destroys it instead."""

    kind = "loot_share"
    label = "Loot share"
    path = "loot-shares"
    previews_in_public = True

    character: Character = ask(CharacterRef)
    destroyed: bool = ask(Flag, default=False, label="They destroy it")

    def plan(self, scene: Scene) -> Outcome:
        character = self.character
        move = self.spend(scene, by=character)
        if not self.destroyed:
            move = stacks.alter(self.artifact, move.quantity, holder_id=character.id)
        said = SMASHED if self.destroyed else TOOK
        return Outcome(
            summary=said(character=character.id, **self.items(move.quantity)),
            lines=[] if self.destroyed else self._penalty(scene, move.quantity),
            states=move.states,
            about=[About(character.id)],
            result={"artifact": None if self.destroyed else move.id, "quantity": move.quantity},
        )

    def _penalty(self, scene: Scene, kept: int) -> list[NewLine]:
        """A cover minds too, or the missing line would give the secret member away."""
        who, rounding = self.character.id, scene.rules.rounding
        return [
            NewLine(who, alliance, round_half_up(-penalty.points, rounding), [penalty.reason])
            for alliance in belonging_at(scene.viewer, self.character, scene.moment).own
            if (penalty := perks_of(scene.viewer, alliance).keeping_loot(kept))
        ]


class Share(Shape):
    artifact: Artifact = ask(ArtifactRef)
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
    previews_in_public = True
    rehearsed = True

    shares: Sequence[Share] = ask(Rows, of=Share, most=CHARACTERS_PER_EVENT, style={"rows": 4})

    def plan(self, scene: Scene) -> Outcome:
        left = {share.artifact.id: share.artifact.quantity for share in self.shares}
        stacks.must_be_last(scene, *left)
        for row, share in enumerate(self.shares, 1):
            key = share.artifact.id
            left[key] -= share.quantity or left[key] or 1
            if left[key] < 0:
                what = holdings.name_of(scene.viewer.as_seat(None), key)  # as players know it
                raise Refusal("not_held", f"Row {row} takes more than is left of {what}.")
        takers = [About(share.character.id) for share in self.shares]
        return Outcome(summary=SHARED_OUT(), about=takers)

    def follow_ups(self, scene: Scene) -> Iterable[Command]:
        return [LootShare(day=scene.day, **values_of(share)) for share in self.shares]


class HolderRef(CharacterRef):
    """A character or the party: null in the API, and an option of its own in a form."""

    def options(self, viewer: Viewer, chosen: list[str]) -> dict[str, str]:
        return {PARTY: "The party"} | super().options(viewer, chosen)

    def run_validation(self, data: Any = empty) -> Any:
        return super().run_validation(None if data == PARTY else data)


@register
class HandOver(StackCommand):
    """Pass some of a stack to a character, or back to the party. It does not count as loot."""

    kind = "hand_over"
    label = "Hand over"
    path = "hand-overs"
    previews_in_public = True

    to: Character | None = ask(HolderRef, allow_null=True)

    def plan(self, scene: Scene) -> Outcome:
        giver, to = self.artifact.holder_id, self.to.id if self.to else None
        stacks.must_be_last(scene, self.artifact.id)
        stacks.must_be_owned(self.artifact)
        move = stacks.alter(self.artifact, self.quantity, holder_id=to)
        if to == giver:
            raise Invalid("to", "They hold it already.")
        items = self.items(move.quantity)
        return Outcome(
            summary=HANDED(to=to, **items) if to else POOLED(**items),
            states=move.states,
            about=[About(each) for each in (giver, to) if each],
            result={"artifact": move.id},
        )

    @classmethod
    def reopened(cls, viewer: Viewer, stored: dict[str, Any]) -> dict[str, Any]:
        return stored | {"to": stored["to"] or PARTY}


@register
class Destruction(StackCommand):
    """Take some of a stack out of play: smashed, used up, lost or stolen."""

    kind = "destruction"
    label = "Destroy"
    path = "destructions"
    previews_in_public = True

    def plan(self, scene: Scene) -> Outcome:
        move, holder = self.spend(scene), self.artifact.holder_id
        return Outcome(
            summary=DESTROYED(**self.items(move.quantity)),
            states=move.states,
            about=[About(holder)] if holder else [],
            audience=Audience.EVERYONE,
        )


@follows(Fate)
def _return_things(scene: Scene, fate: Fate) -> Iterable[Command]:
    """What was borrowed stays out, until its loan is ended."""
    return [
        HandOver(artifact=stack, to=None)
        for stack in facts.all_stacks(scene.viewer).values()
        if fate.return_things and stack.holder_id == fate.character.id
        if stack.quantity and not stack.loan_id
    ]
