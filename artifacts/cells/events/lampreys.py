"""Sticking a lamprey disk on an artifact or a cell, letting it drink, and pulling it off."""

from artifacts import stacks
from artifacts.cells import contents, traits
from artifacts.cells.draining import drained
from artifacts.cells.events.handling import ItemHandling, KnownRef, must_be_ready
from artifacts.cells.rules import idling
from artifacts.cells.rules.idling import LAMPREY
from artifacts.models import Artifact
from campaign.core.inputs import Count, ask
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Refusal

STUCK = Phrase("lamprey.stuck", "A lamprey disk stuck to {item:artifact}, which runs at half power")
DRANK = Phrase(
    "lamprey.drank", "A lamprey disk drank from {item:artifact} for {rounds:round|rounds}"
)
REMOVED = Phrase("lamprey.removed", "The lamprey disk was pulled off {item:artifact}")
RECOVERED = Phrase("lamprey.recovered", "The {name} recovered its charge")


class DiskRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return stack.catalog == LAMPREY and not stack.loan_id


class GrippedRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return traits.has_lamprey(stack)


@register
class AttachLamprey(ItemHandling):
    """Stick a lamprey disk to an artifact or a cell. It drains it, and halves its power."""

    kind = "lamprey_attachment"
    label = "Stick a lamprey disk on"
    path = "lamprey-attachments"
    previews_in_public = True

    artifact: Artifact = ask(KnownRef, label="Stick it to")
    disk: Artifact | None = ask(
        DiskRef, default=None, style={"blank": "A foe's: the GM records that", "players_must": True}
    )

    def player_may(self, viewer: Viewer) -> bool:
        return self.disk is not None and super().player_may(viewer)

    def plan(self, scene: Scene) -> Outcome:
        stack, disk = self.artifact, self.disk
        if traits.has_lamprey(stack):
            raise Refusal("lamprey", "A lamprey disk is stuck to it already.")
        if disk:
            must_be_ready(disk)
            if disk.catalog != LAMPREY:
                raise Refusal("not_a_lamprey", "That is not a lamprey disk.")
        stuck = traits.with_kept(stack, lamprey={"source": disk.lots[0].id if disk else ""})
        moves = [stacks.alter(stack, 1, traits=stuck), *([stacks.spend(disk, 1)] if disk else [])]
        return self.outcome(STUCK(item=stack.id), moves, artifact=moves[0].id)


class Gripped(ItemHandling):
    previews_in_public = True

    artifact: Artifact = ask(GrippedRef)

    def gripped(self) -> Artifact:
        stacks.count(self.artifact)
        if not traits.has_lamprey(self.artifact):
            raise Refusal("no_lamprey", "No lamprey disk is stuck to it.")
        return self.artifact


@register
class LampreyDrain(Gripped):
    """Rounds pass: 1 drains a C-cell, 10 an H-cell and 120 (20 minutes) an atomic cell."""

    kind = "lamprey_drain"
    label = "A lamprey disk drinks"
    path = "lamprey-drains"

    rounds: int = ask(Count, default=1, min_value=1)

    def plan(self, scene: Scene) -> Outcome:
        stack = self.gripped()
        if not (changes := drained(stack, self.rounds)):
            raise Refusal("not_powered", "There is nothing left in it to drain.")
        move = stacks.alter(stack, 1, **changes)
        return self.outcome(DRANK(item=stack.id, rounds=self.rounds), [move], artifact=move.id)


@register
class RemoveLamprey(Gripped):
    """Pull a lamprey disk off. The holder keeps it, and a Q-cell recovers."""

    kind = "lamprey_removal"
    label = "Pull a lamprey disk off"
    path = "lamprey-removals"

    def plan(self, scene: Scene) -> Outcome:
        stack, details = self.gripped(), []
        changes = {"traits": traits.with_kept(stack, lamprey=None)}
        if (cell := traits.any_cell_of(stack)) and (after := idling.rid_of_lamprey(cell)) != cell:
            changes = traits.with_cell(stack, after, lamprey=None)
            details = [RECOVERED(name=cell.name)]
        moves = [stacks.alter(stack, 1, **changes), contents.pull_off(scene.viewer, stack.lots[0])]
        return self.outcome(REMOVED(item=stack.id), moves, details, artifact=moves[0].id)
