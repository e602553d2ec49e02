"""What a move of the clock does to cells, devices and generators.

It leaves alone what is not identified: any change would tell the players what that is.
"""

from collections import Counter
from collections.abc import Iterator
from copy import copy

from artifacts import stacks
from artifacts.cells import traits
from artifacts.cells.events.handling import outcome_of
from artifacts.cells.passing import Days, days_pass
from artifacts.cells.rules import idling
from artifacts.cells.rules.plants import PLANTS
from artifacts.facts import all_lots, all_stacks
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from campaign.core.inputs import Count, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import follows, register
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase, say
from campaign.table.events import ClockMove

MOST_ROLLS = 100  # for one lot. In a larger one, each roll stands for several cells

AGED = Phrase("days.aged", "Cells that have lain idle for a year were rolled for")
LASTS = Phrase("days.lasts", "{count:times}{item:artifact}: flat after {years:year|years} idle")
PASSED = Phrase("days.passed", "{count:times}{item:artifact} {what}")
ALSO = Phrase("days.also", "{count:times}{item:artifact} also {what}")


def _to_roll_for(scene: Scene) -> list[Artifact]:
    """None goes flat in under a year, so none is rolled for until it has been idle that long."""
    return [
        lot
        for lot in all_lots(scene.viewer).values()
        if lot.quantity and lot.identified and traits.idle_since(lot) + idling.YEAR <= scene.day
        if traits.can_go_flat(lot) and not traits.kept(lot).get("years")
    ]


@register
class Ageing(Command):
    """Roll the years of disuse that each C-cell and S-cell lasts. Only the GM is told."""

    kind = "cell_ageing"
    label = "Cells' shelf life"
    minor = True

    def plan(self, scene: Scene) -> Outcome:
        moves, details = [], []
        for lot in _to_roll_for(scene):
            rest = copy(lot)
            # Several always become new lots, or a stack's id would say whether they rolled alike.
            rest.drawn_on |= lot.quantity > 1
            for years, count in sorted(self._lives(scene, lot.quantity).items()):
                moves.append(stacks.alter(rest, count, traits=traits.with_kept(lot, years=years)))
                rest.quantity, rest.drawn_on = rest.quantity - count, True
                details.append(LASTS(count=count, item=lot.id, years=years))
        states = [state for move in moves for state in move.states]
        return Outcome(summary=AGED(), states=states, audience=Audience.GM, gm_details=details)

    @staticmethod
    def _lives(scene: Scene, cells: int) -> Counter[int]:
        """A preview rolls nothing."""
        rolls, lives = min(cells, MOST_ROLLS), Counter[int]()
        for place in range(rolls):
            if years := scene.dice.roll("Years of disuse", idling.LIFE_DIE):
                lives[years] += len(range(place, cells, rolls))
        return lives


@register
class PowerDays(Command):
    """Days pass for a stack's power."""

    kind = "power_days"
    label = "Cells and generators"
    minor = True

    artifact: Artifact = ask(ArtifactRef)
    days: int = ask(Count)

    def plan(self, scene: Scene) -> Outcome:
        stack, days = self.artifact, Days(scene.viewer, scene.day - self.days, scene.day)
        moves, happened = [], Counter[str]()
        for lot in stack.lots:
            changes, told = days_pass(lot, days)
            moves += [stacks.alter(lot, **changes)] if changes else []
            happened.update(dict.fromkeys(map(say, told), lot.quantity))
        first, *rest = (
            {"what": what, "count": n, "item": stack.id} for what, n in happened.items()
        )
        return outcome_of([stack], PASSED(**first), moves, details=[ALSO(**each) for each in rest])


@follows(ClockMove)
def run_down(scene: Scene, move: ClockMove) -> Iterator[Command]:
    days = Days(scene.viewer, scene.event.result["from"], move.day)
    if days.count <= 0:
        return
    if _to_roll_for(scene):
        yield Ageing()
    # Generators come last, so that what they powered has had its days before they run out.
    listed = sorted(all_stacks(scene.viewer).values(), key=lambda stack: stack.catalog in PLANTS)
    for stack in listed:
        now = all_stacks(scene.viewer)[stack.id]
        if now.quantity and now.identified and any(days_pass(lot, days)[0] for lot in now.lots):
            yield PowerDays(artifact=now, days=days.count)
