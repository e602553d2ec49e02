"""What a stack keeps about cells, and the changes to it. It follows the stack when that splits."""

from dataclasses import replace
from typing import Any

from artifacts import stacks
from artifacts.cells.rules import idling
from artifacts.cells.rules.cells import CATALOG_CELLS, DRAINED, FULL, Cell, Packaging
from artifacts.cells.rules.loading import Load, as_the_gm_says, shots_of_power
from artifacts.cells.rules.needs import CATALOG_NEEDS, Needs
from artifacts.cells.rules.plants import PLANTS
from artifacts.models import Artifact
from artifacts.rules.catalog import CATALOG


def kept(stack: Artifact) -> dict[str, Any]:
    """Any of these:

    cell                 what it is, if it is a cell
    needs, load          what it takes, and what is in it
    source, lent         the lot that those cells came from, and their loan
    used, years          the day of their last use, and the disuse that they last: the GM's secret
    lit, on, lamprey     whether it is kept in daylight, switched on, or has a disk stuck to it
    base, until          where it was left, and the day on which a generator's fuel runs out
    """
    return dict(stack.traits.get("cells", {}))


def with_kept(stack: Artifact, **changes: Any) -> dict[str, Any]:
    return {**stack.traits, "cells": kept(stack) | changes}


def cell_of(stack: Artifact) -> Cell | None:
    """What each of the stack is, if it is a stack of cells."""
    if stored := kept(stack).get("cell"):
        cell = Cell.of(stored)
    elif stack.catalog in CATALOG_CELLS:
        cell = Cell(stack.catalog)
    else:
        return None
    if stack.powered == bool(cell.charge):
        return cell
    return replace(cell, charge=FULL if stack.powered else DRAINED)  # the GM has said so


def needs_of(stack: Artifact) -> Needs:
    stored = kept(stack).get("needs")
    return Needs.of(stored) if stored else CATALOG_NEEDS.get(stack.catalog, Needs())


def load_of(stack: Artifact) -> Load:
    stored = kept(stack).get("load")
    return as_the_gm_says(
        Load.of(stored) if stored else Load(),
        needs_of(stack),
        powered=stack.powered,
        has_ammunition=stack.has_ammunition,
    )


def any_cell_of(stack: Artifact) -> Cell | None:
    """The cell that it is, or that is in it."""
    return cell_of(stack) or load_of(stack).cell


def with_load(stack: Artifact, load: Load, **more: Any) -> dict[str, Any]:
    """The changes by which it holds this. Its conditions follow."""
    needs = needs_of(stack)
    return {
        "traits": with_kept(stack, load=load.as_json(), **more),
        "powered": shots_of_power(load, needs) != 0 if needs.sets else stack.powered,
        "has_ammunition": load.rounds > 0 if needs.rounds else stack.has_ammunition,
    }


def with_cell(stack: Artifact, cell: Cell, **more: Any) -> dict[str, Any]:
    """The changes by which `any_cell_of` it becomes this."""
    if cell_of(stack):
        return {
            "traits": with_kept(stack, cell=cell.as_json(), **more),
            "powered": bool(cell.charge),
        }
    return with_load(stack, replace(load_of(stack), cell=cell), **more)


def reloaded(stack: Artifact, load: Load, quantity: int = 1, **more: Any) -> stacks.Move:
    return stacks.alter(stack, quantity, **with_load(stack, load, **more))


def has_lamprey(stack: Artifact) -> bool:
    return bool(kept(stack).get("lamprey"))


def is_on(stack: Artifact) -> bool:
    return bool(kept(stack).get("on"))


def is_lit(stack: Artifact) -> bool:
    return bool(kept(stack).get("lit"))


def basks(stack: Artifact) -> bool:
    return is_lit(stack) and idling.takes_light(any_cell_of(stack))


def base_of(stack: Artifact) -> str | None:
    """None for what is carried."""
    return kept(stack).get("base")


def fuelled_until(generator: Artifact) -> int | None:
    """None until it is first set up. One that the GM has marked powered again starts anew."""
    if generator.powered and base_of(generator) and not kept(generator).get("until"):
        return PLANTS[generator.catalog].lasts_until(generator.found_day)
    return kept(generator).get("until")


def idle_since(lot: Artifact) -> int:
    return max(lot.found_day, int(kept(lot).get("used", 0)))


def can_go_flat(lot: Artifact) -> bool:
    return idling.goes_flat(any_cell_of(lot), lit=is_lit(lot))


def goes_flat_on(lot: Artifact) -> int | None:
    """The day, once that has been rolled for."""
    years = kept(lot).get("years")
    return idling.flat_on(idle_since(lot), years) if years and can_go_flat(lot) else None


def new_cells(cell: Cell) -> dict[str, Any]:
    """The fields of a new stack of these. A package is worth the cells in it."""
    entry = CATALOG[cell.catalog_key]
    fields: dict[str, Any] = stacks.figures_of(entry) | {
        "name": cell.name,
        "powered": bool(cell.charge),
        "traits": {"cells": {"cell": cell.as_json()}},
    }
    if cell.packaging is Packaging.LOOSE and not cell.endless:
        return fields
    for name in ("value_points", "value_ranks", "price"):
        fields[name] = None if cell.endless else fields[name] and fields[name] * cell.size
    return fields | {"catalog": "", "appearance": "a heavy case with a row of terminals"}
