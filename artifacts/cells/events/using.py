"""Loading, firing and recharging."""

from artifacts import stacks
from artifacts.cells import contents, facts, traits
from artifacts.cells.events.handling import ItemHandling, KnownRef, must_be_ready
from artifacts.cells.rules import charging, loading
from artifacts.cells.rules.loading import Load
from artifacts.models import Artifact
from campaign.core.inputs import Count, ask
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Refusal

LOADED = Phrase("cells.loaded", "{item:artifact} was loaded from {source:artifact}")
UNLOADED = Phrase("cells.unloaded", "{item:artifact} was unloaded")
FIRED = Phrase("cells.fired", "{item:artifact} was used ({unit}: {shots:number})")
LEFT = Phrase("cells.left", "{unit} left: {shots}")
SUPPLIED = Phrase("cells.supplied", "It ran on {supply} power, and spent no cells")
RECHARGED = Phrase("cells.recharged", "{item:artifact} was recharged in {hours:hour|hours}")


class LoadableRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return bool(traits.needs_of(stack))


class CellsRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return traits.cell_of(stack) is not None


class RechargeableRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return bool(traits.cell_of(stack) or traits.load_of(stack).cell)


class ChargerRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return stack.catalog in charging.CHARGERS


class Reloading(ItemHandling):
    artifact: Artifact = ask(LoadableRef)

    def now_holding(
        self,
        summary: Step,
        load: Load,
        moves: list[stacks.Move],
        *details: Step,
        supplied: bool = False,
    ) -> Outcome:
        """The first move is the artifact's own."""
        needs = traits.needs_of(self.artifact)
        shots = loading.shots_left(load, needs, supplied=supplied)
        left = LEFT(
            unit=needs.shots_name.capitalize(), shots="unlimited" if shots is None else f"{shots:,}"
        )
        return self.outcome(summary, moves, [*details, left], artifact=moves[0].id, shots=shots)

    def take_out(self, scene: Scene) -> tuple[stacks.Move, Step]:
        lot = self.artifact.lots[0]
        return contents.take_out(scene.viewer, lot), contents.describe(contents.CAME_OUT, lot)


@register
class LoadCells(Reloading):
    """Put cells, a powerpack or a multicell into an artifact. What was in it comes out."""

    kind = "cell_load"
    label = "Load cells"
    path = "cell-loads"
    previews_in_public = True

    cells: Artifact = ask(CellsRef)

    def plan(self, scene: Scene) -> Outcome:
        artifact, cell = self.artifact, traits.cell_of(self.cells)
        if cell is None:
            raise Refusal("wrong_cell", "That is not a cell.")
        must_be_ready(self.cells)
        old = traits.load_of(artifact)
        load, taken, swapped = loading.load_cells(
            old,
            traits.needs_of(artifact),
            cell,
            self.cells.quantity,
            interchangeable=scene.rules.interchangeable_cells,
            same_owner=contents.lender_of(scene.viewer, artifact) == self.cells.loan_id,
        )
        origin = contents.origin_of(self.cells) if taken else contents.NO_SOURCE
        moves = [traits.reloaded(artifact, load, 1, used=scene.day, **origin)]
        moves += [stacks.take(self.cells, taken)] if taken else []
        summary = LOADED(item=artifact.id, source=self.cells.id)
        if not swapped:
            return self.now_holding(summary, load, moves)
        out, said = self.take_out(scene)
        return self.now_holding(summary, load, [*moves, out], said)


@register
class UnloadCells(Reloading):
    """Take the cells out of an artifact, with whatever charge they have left."""

    kind = "cell_unload"
    label = "Unload cells"
    path = "cell-unloads"
    previews_in_public = True

    def plan(self, scene: Scene) -> Outcome:
        old = traits.load_of(self.artifact)
        load = loading.unload_cells(old)
        out, said = self.take_out(scene)
        moves = [traits.reloaded(self.artifact, load, 1, **contents.NO_SOURCE), out]
        return self.now_holding(UNLOADED(item=self.artifact.id), load, moves, said)


@register
class Fire(Reloading):
    """Spend shots of an artifact's cells and ammunition, or days of a device's."""

    kind = "firing"
    label = "Fire or use"
    path = "firings"
    previews_in_public = True

    shots: int = ask(Count, default=1, min_value=1, label="How many")

    def plan(self, scene: Scene) -> Outcome:
        artifact, needs = self.artifact, traits.needs_of(self.artifact)
        if not needs:
            raise Refusal("not_loaded", "It takes no cells or ammunition, so nothing is counted.")
        if not artifact.functional:
            raise Refusal("not_functional", "It does not work.")
        supply, before = facts.supply_of(scene.viewer, artifact), traits.load_of(artifact)
        load = loading.fire(before, needs, self.shots, supplied=bool(supply))
        summary = FIRED(item=artifact.id, unit=needs.shots_name, shots=self.shots)
        if not supply:
            return self.now_holding(
                summary, load, [traits.reloaded(artifact, load, used=scene.day)]
            )
        whole = stacks.Move(artifact.id, stacks.count(artifact), [])
        move = whole if load == before else traits.reloaded(artifact, load)
        return self.now_holding(summary, load, [move], SUPPLIED(supply=supply), supplied=True)


@register
class RechargeCells(ItemHandling):
    """Recharge a stack of cells, or those in an artifact. S-cells need only daylight."""

    kind = "cell_recharge"
    label = "Recharge cells"
    path = "cell-recharges"
    previews_in_public = True

    artifact: Artifact = ask(RechargeableRef)
    charger: Artifact | None = ask(ChargerRef, default=None, style={"blank": "None"})
    quantity: int | None = ask(
        Count, default=None, min_value=1, hint="Of loose cells.", style={"placeholder": "All"}
    )

    def plan(self, scene: Scene) -> Outcome:
        stack = self.artifact
        if not (cell := traits.any_cell_of(stack)):
            raise Refusal("not_loaded", "There are no cells in it.")
        items = stacks.count(stack, self.quantity if traits.cell_of(stack) else 1)
        count = items if traits.cell_of(stack) else traits.load_of(stack).count
        cell, hours = charging.recharge(cell, count, self._charger(scene.viewer))
        move = stacks.alter(stack, items, **traits.with_cell(stack, cell, used=scene.day))
        summary = RECHARGED(item=stack.id, hours=hours)
        return self.outcome(summary, [move], artifact=move.id, hours=hours)

    def _charger(self, viewer: Viewer) -> charging.Charger:
        if self.charger is None:
            return charging.unaided(self.artifact.catalog)
        stacks.count(self.charger)
        return facts.charger_of(viewer, self.charger)
