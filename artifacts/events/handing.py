"""Handing things over, destroying them, and setting some apart."""

from collections.abc import Iterable
from typing import Any

from rest_framework.fields import empty

from artifacts import facts, stacks
from artifacts.events.base import Parting, StackCommand
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from artifacts.rules.purses import PARTY
from artifacts.selectors.holdings import Holding
from campaign.core.inputs import ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import follows, register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid
from characters.events import Fate
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

HANDED = Phrase("loot.handed", "{count:times}{item:artifact} went to {to:character}")
POOLED = Phrase("loot.pooled", "{count:times}{item:artifact} went to the party")
DESTROYED = Phrase("loot.destroyed", "Destroyed: {count:times}{item:artifact}")
SET_APART = Phrase("loot.set_apart", "Set apart for an edit: {count:times}{item:artifact}")


class OwnRef(ArtifactRef):
    def is_theirs(self, viewer: Viewer, thing: Holding) -> bool:
        return thing.may_handle and bool(thing.holder) and not thing.loan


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

    artifact: Artifact = ask(OwnRef)
    to: Character | None = ask(HolderRef, allow_null=True, anyones=True)

    def player_may(self, viewer: Viewer) -> bool:
        """Only what is their own. What the party holds is loot, which the GM shares out."""
        holder = facts.all_stacks(viewer)[self.artifact.id].holder_id
        return holder is not None and secrets.plays(viewer, holder)

    def plan(self, scene: Scene) -> Outcome:
        giver, to = self.artifact.holder_id, self.to.id if self.to else None
        stacks.must_be_last(scene, self.artifact.id, whole=not self.quantity)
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
class Destruction(Parting):
    """Take some of a stack out of play: smashed, used up, lost or stolen."""

    kind = "destruction"
    label = "Destroy"
    path = "destructions"
    previews_in_public = True

    def plan(self, scene: Scene) -> Outcome:
        move, holder = self.spend(scene), self.artifact.holder_id
        outcome = Outcome(
            summary=DESTROYED(**self.items(move.quantity)),
            states=move.states,
            about=[About(holder)] if holder else [],
            audience=Audience.EVERYONE,
        )
        return self.with_contents(scene, move, outcome)


@register
class SetApart(StackCommand):
    """Some of a stack become lots of their own, so that the GM can edit those alone."""

    kind = "set_apart"
    label = "Set apart"
    minor = True

    def plan(self, scene: Scene) -> Outcome:
        count = stacks.count(self.artifact, self.quantity)
        moves = [stacks.split(*each) for each in stacks.drawn(self.artifact, count)]
        return Outcome(
            summary=SET_APART(**self.items(count)),
            states=[state for move in moves for state in move.states],
            audience=Audience.GM,
            result={"lots": [move.id for move in moves]},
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
