"""Leaving a device on, or an S-cell in the light. The clock then does the rest."""

from artifacts import stacks
from artifacts.cells import facts, traits
from artifacts.cells.events.handling import ItemHandling, KnownRef
from artifacts.cells.rules import idling, loading
from artifacts.models import Artifact
from campaign.core.inputs import Count, Flag, ask
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Refusal

ON = Phrase("device.on", "{item:artifact} was switched on")
OFF = Phrase("device.off", "{item:artifact} was switched off")
LIT = Phrase("cells.lit", "Kept in daylight from now on: {count:times}{item:artifact}")
UNLIT = Phrase("cells.unlit", "No longer kept in daylight: {count:times}{item:artifact}")


class DeviceRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return traits.needs_of(stack).runs_for_days


class SolarRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return idling.takes_light(traits.any_cell_of(stack))


@register
class Switch(ItemHandling):
    """Switch on a device that runs for days, and the clock spends them."""

    kind = "device_switch"
    label = "Switch on or off"
    path = "device-switches"
    previews_in_public = True

    artifact: Artifact = ask(DeviceRef)
    on: bool = ask(Flag, default=True, label="Switch it on (or else off)")

    def plan(self, scene: Scene) -> Outcome:
        stack, needs = self.artifact, traits.needs_of(self.artifact)
        if traits.is_on(stack) == self.on:
            raise Refusal("already_so", f"It is {'on' if self.on else 'off'} already.")
        if self.on:
            if not needs.runs_for_days:
                raise Refusal("not_a_device", "Its use is not counted in days.")
            if not stack.functional:
                raise Refusal("not_functional", "It does not work.")
            supplied = bool(facts.supply_of(scene.viewer, stack))
            if loading.shots_left(traits.load_of(stack), needs, supplied=supplied) == 0:
                raise Refusal("not_enough_power", "It has no days left. Load or recharge it.")
        move = stacks.alter(stack, 1, traits=traits.with_kept(stack, on=self.on))
        return self.outcome((ON if self.on else OFF)(item=stack.id), [move], artifact=move.id)


@register
class Daylight(ItemHandling):
    """An S-cell that gets its four hours of light every day stays charged."""

    kind = "daylight"
    label = "Keep in daylight"
    path = "daylight-routines"
    previews_in_public = True

    artifact: Artifact = ask(SolarRef)
    lit: bool = ask(Flag, default=True, label="It gets four hours of light a day")
    quantity: int | None = ask(Count, default=None, min_value=1, style={"placeholder": "All"})

    def plan(self, scene: Scene) -> Outcome:
        stack = self.artifact
        if self.lit and not idling.takes_light(traits.any_cell_of(stack)):
            raise Refusal("wrong_cell", "Only S-cells are charged by daylight.")
        if traits.is_lit(stack) == self.lit:
            raise Refusal(
                "already_so", f"It is {'in' if self.lit else 'out of'} the light already."
            )
        kept = traits.with_kept(stack, lit=self.lit, used=scene.day)
        move = stacks.alter(stack, self.quantity, traits=kept)
        summary = (LIT if self.lit else UNLIT)(count=move.quantity, item=stack.id)
        return self.outcome(summary, [move], artifact=move.id)
