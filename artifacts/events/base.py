from dataclasses import replace
from typing import Any

from artifacts import stacks
from artifacts.cells import contents
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from campaign.core.inputs import Count, Flag, ask
from campaign.core.journal.commands import Command, Scene
from campaign.rules.outcomes import Outcome
from characters.models import Character


class StackCommand(Command):
    """Something done with some or all of one stack."""

    artifact: Artifact = ask(ArtifactRef)
    quantity: int | None = ask(
        Count, default=None, min_value=1, label="How many", style={"placeholder": "All"}
    )

    def spend(self, scene: Scene, by: Character | None = None) -> stacks.Move:
        stacks.must_be_last(scene, self.artifact.id, whole=not self.quantity)
        return stacks.spend(self.artifact, self.quantity, by=by)

    def items(self, count: int) -> dict[str, Any]:
        """The arguments of a phrase's `{count:times}{item:artifact}`."""
        return {"count": count, "item": self.artifact.id}


class Parting(StackCommand):
    """Some of a stack leave play, with or without what is inside them."""

    take_out: bool = ask(Flag, default=False, label="Take out any cells first, and keep them")

    def with_contents(self, scene: Scene, move: stacks.Move, outcome: Outcome) -> Outcome:
        inside = contents.on_leaving(scene.viewer, self.artifact, move.quantity, keep=self.take_out)
        # That there is anything inside would hint at what an unknown thing is.
        public, secret = (inside.told, []) if self.artifact.identified else ([], inside.told)
        return replace(
            outcome,
            states=[*outcome.states, *inside.states],
            details=[*outcome.details, *public],
            gm_details=[*outcome.gm_details, *secret],
        )
