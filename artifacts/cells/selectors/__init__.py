"""The power in a stack, and what a viewer has to hand for it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from artifacts import facts
from artifacts.cells import traits
from artifacts.cells.facts import charger_of, supply_of
from artifacts.cells.rules import charging, idling, loading
from artifacts.cells.rules.cells import FULL, Cell
from artifacts.cells.rules.needs import Needs, fit, what_fits
from artifacts.cells.rules.plants import PLANTS, OutsidePower, PlantKind
from artifacts.models import Artifact
from artifacts.rules.catalog import CellSet
from artifacts.selectors import holdings
from campaign.core.selectors import places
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
    supply: OutsidePower | None  # what it draws on in place of its cells
    base: str | None
    on: bool
    lit: bool
    lamprey: bool
    fuel_until: int | None
    flat_on: list[int]  # the days that have been rolled for its cells, for those who see secrets


def power_of(viewer: Viewer, stack: Artifact) -> Power:
    needs, load, supply = traits.needs_of(stack), traits.load_of(stack), supply_of(viewer, stack)
    flat = {traits.goes_flat_on(lot) for lot in stack.lots if viewer.sees_secrets}
    return Power(
        needs=needs,
        fits=what_fits(needs),
        cell=traits.any_cell_of(stack),
        loaded=load.count,
        rounds=load.rounds,
        shots=loading.shots_left(load, needs, supplied=bool(supply)),
        supply=supply,
        base=traits.base_of(stack),
        on=traits.is_on(stack),
        lit=traits.basks(stack),
        lamprey=traits.has_lamprey(stack),
        fuel_until=traits.fuelled_until(stack) if stack.catalog in PLANTS else None,
        flat_on=sorted(day for day in flat if day),
    )


def power(viewer: Viewer, key: str) -> Power:
    return power_of(viewer, holdings.known_stack(viewer, key))


def may_use(viewer: Viewer, stack: Artifact) -> bool:
    return facts.may_handle(viewer, stack) and (stack.identified or viewer.is_gm)


def to_hand(viewer: Viewer) -> list[Artifact]:
    """For other selectors: what the viewer knows and may use."""
    return [stack for stack in facts.known_stacks(viewer) if may_use(viewer, stack)]


def _near(viewer: Viewer, artifact: Artifact) -> list[Artifact]:
    """A GM could use anyone's things on it, but is offered its holder's and the party's."""
    if not viewer.is_gm:
        return to_hand(viewer)
    near = facts.all_stacks(viewer).held_by(artifact.holder_id, None)
    return [each for each in near if facts.knows(viewer, each) and facts.may_see(viewer, each)]


def allowed(rule: Callable[..., object], *args: Any, **named: Any) -> bool:
    """Pages offer only what the rules would not refuse."""
    try:
        rule(*args, **named)
    except Refusal:
        return False
    return True


def _spare_cells(viewer: Viewer, artifact: Artifact) -> list[tuple[holdings.Holding, Cell]]:
    needs = traits.needs_of(artifact)
    interchangeable = viewer.campaign.house_rules.interchangeable_cells
    load = traits.load_of(artifact)
    # Swapping a full set for the same again would do nothing.
    in_it = load.cell if loading.is_full(load, needs) else None
    return [
        (holdings.holding_of(viewer, stack), cell)
        for stack in _near(viewer, artifact)
        if (cell := traits.cell_of(stack))
        and cell.charge
        and not traits.has_lamprey(stack)
        and not (in_it and replace(cell, charge=FULL) == in_it)
        and allowed(fit, cell, needs, interchangeable=interchangeable)
    ]


def _chargers(viewer: Viewer, artifact: Artifact) -> dict[str, str]:
    """The names of those that would recharge it, by id. A blank id is no charger at all."""
    cell = traits.any_cell_of(artifact)
    ways = {"": charging.unaided(artifact.catalog)} | {
        stack.id: charging.CHARGERS[stack.catalog]
        for stack in _near(viewer, artifact)
        if stack.catalog in charging.CHARGERS and allowed(charger_of, viewer, stack)
    }
    return {
        key: charger.name
        for key, charger in ways.items()
        if cell and allowed(charging.recharge, cell, 1, charger)
    }


@dataclass(frozen=True)
class Panel:
    """An artifact's power, and what the viewer could do about it."""

    power: Power
    may_use: bool
    spares: list[tuple[holdings.Holding, Cell]]
    chargers: dict[str, str]
    takes_light: bool
    plant: PlantKind | None
    may_be_left: bool  # at a base, where power would make a difference to it
    is_a_disk: bool


def panel(viewer: Viewer, key: str) -> Panel:
    stack = holdings.known_stack(viewer, key)
    return Panel(
        power_of(viewer, stack),
        may_use(viewer, stack),
        _spare_cells(viewer, stack),
        _chargers(viewer, stack),
        takes_light=idling.takes_light(traits.any_cell_of(stack)),
        plant=PLANTS.get(stack.catalog),
        may_be_left=bool(places.bases(viewer))
        and bool(traits.needs_of(stack).sets or stack.catalog in (*PLANTS, charging.ON_BROADCAST)),
        is_a_disk=stack.catalog == idling.LAMPREY and not stack.loan_id,
    )


@dataclass(frozen=True)
class Loadable:
    holding: holdings.Holding
    power: Power
    may_use: bool


def loadable(viewer: Viewer, holder: str) -> list[Loadable]:
    """What a character holds that has shots to count."""
    return [
        Loadable(
            holdings.holding_of(viewer, stack), power_of(viewer, stack), may_use(viewer, stack)
        )
        for stack in facts.all_stacks(viewer).held_by(holder)
        if traits.needs_of(stack) and facts.knows(viewer, stack) and facts.may_see(viewer, stack)
    ]
