from typing import Any

from artifacts import stacks
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from campaign.core.inputs import Count, ask
from campaign.core.journal.commands import Command, Scene
from characters.models import Character


class StackCommand(Command):
    """Something done with some or all of one stack."""

    artifact: Artifact = ask(ArtifactRef)
    quantity: int | None = ask(
        Count, default=None, min_value=1, label="How many", style={"placeholder": "All"}
    )

    def spend(self, scene: Scene, by: Character | None = None) -> stacks.Move:
        stacks.must_be_last(scene, self.artifact.id)
        return stacks.spend(self.artifact, self.quantity, by=by)

    def items(self, count: int) -> dict[str, Any]:
        """The arguments of a phrase's `{count:times}{item:artifact}`."""
        return {"count": count, "item": self.artifact.id}
