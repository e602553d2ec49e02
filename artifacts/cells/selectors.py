"""The power in a stack, and what a viewer has to hand for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import Http404

from artifacts.cells import traits
from artifacts.cells.rules import charging, loading
from artifacts.cells.rules.cells import Cell
from artifacts.cells.rules.needs import Needs, fit, what_fits
from artifacts.models import Artifact
from artifacts.rules.catalog import CellSet
from artifacts.selectors import holdings
from campaign.core.selectors import one
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Refusal


@dataclass(frozen=True)
class Power:
    """Of each one in a stack."""

    needs: Needs
    fits: list[CellSet]
    cell: Cell | None  # that it is, or that is in it
    loaded: int
    rounds: int
    shots: int | None


def power_of(stack: Artifact) -> Power:
    needs, load = traits.needs_of(stack), traits.load_of(stack)
    return Power(
        needs=needs,
        fits=what_fits(needs),
        cell=traits.cell_of(stack) or load.cell,
        loaded=load.count,
        rounds=load.rounds,
        shots=loading.shots_left(load, needs),
    )


def known_stack(viewer: Viewer, key: str) -> Artifact:
    stack = one(holdings.stacks(viewer), key)
    if not holdings.knows(viewer, stack):
        raise Http404("Nobody has figured this out yet.")
    return stack


def may_use(viewer: Viewer, stack: Artifact) -> bool:
    return holdings.may_handle(viewer, stack) and (stack.identified or viewer.is_gm)


def to_hand(viewer: Viewer) -> list[Artifact]:
    """What the viewer knows and may use."""
    known = [each.known for each in holdings.held(viewer) if each.known]
    return [stack for stack in known if may_use(viewer, stack)]


def allowed(rule: Callable[..., object], *args: Any, **named: Any) -> bool:
    """Pages offer only what the rules would not refuse."""
    try:
        rule(*args, **named)
    except Refusal:
        return False
    return True


def spare_cells(viewer: Viewer, artifact: Artifact) -> list[tuple[holdings.Holding, Cell]]:
    needs = traits.needs_of(artifact)
    interchangeable = viewer.campaign.house_rules.interchangeable_cells
    return [
        (holdings.holding(viewer, stack), cell)
        for stack in to_hand(viewer)
        if (cell := traits.cell_of(stack))
        and cell.charge
        and allowed(fit, cell, needs, interchangeable=interchangeable)
    ]


def chargers(viewer: Viewer, artifact: Artifact) -> dict[str, str]:
    """The names of those that would recharge it, by id. A blank id is no charger at all."""
    cell = power_of(artifact).cell
    ways = {"": charging.unaided(artifact.catalog)} | {
        stack.id: charging.CHARGERS[stack.catalog]
        for stack in to_hand(viewer)
        if stack.catalog in charging.CHARGERS
    }
    return {
        key: charger.name
        for key, charger in ways.items()
        if cell and allowed(charging.recharge, cell, 1, charger)
    }
