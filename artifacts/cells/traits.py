"""What a stack keeps about cells, and the changes to it. It follows the stack when that splits."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Any

from artifacts import stacks
from artifacts.cells.rules.cells import CATALOG_CELLS, DRAINED, FULL, Cell, Packaging
from artifacts.cells.rules.loading import Load, as_the_gm_says, shots_left, shots_of_power
from artifacts.cells.rules.needs import CATALOG_NEEDS, Needs
from artifacts.merging import Mark, Trait
from artifacts.models import Artifact
from artifacts.rules.catalog import CATALOG
from campaign.core.viewer import Viewer


def kept(stack: Artifact) -> dict[str, Any]:
    """A `cell`, or else the `needs`, the `load`, the `source` of that and who `lent` it."""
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


def reloaded(stack: Artifact, load: Load, quantity: int = 1, **more: Any) -> stacks.Move:
    """Some of the stack now hold this, and their conditions follow."""
    needs = needs_of(stack)
    return stacks.alter(
        stack,
        quantity,
        traits=with_kept(stack, load=load.as_json(), **more),
        powered=shots_of_power(load, needs) != 0 if needs.sets else stack.powered,
        has_ammunition=load.rounds > 0 if needs.rounds else stack.has_ammunition,
    )


def charged(cell: Cell) -> dict[str, Any]:
    """The fields of a new stack that say which cell it is."""
    return {"traits": {"cells": {"cell": cell.as_json()}}, "powered": bool(cell.charge)}


def new_cells(cell: Cell) -> dict[str, Any]:
    """The fields of a new stack of these. A package is worth the cells in it."""
    entry = CATALOG[cell.catalog_key]
    fields = stacks.figures_of(entry) | charged(cell) | {"name": cell.name}
    if cell.packaging is Packaging.LOOSE and not cell.endless:
        return fields
    for name in ("value_points", "value_ranks", "price"):
        fields[name] = None if cell.endless else fields[name] and fields[name] * cell.size
    return fields | {"catalog": "", "appearance": "a heavy case with a row of terminals"}


def _likeness(lot: Artifact) -> Hashable:
    own = kept(lot)
    # In a borrowed artifact it matters whether the cells are the borrower's.
    whose = own.get("lent") or bool(lot.loan_id and own.get("source"))
    return cell_of(lot), needs_of(lot), load_of(lot), whose


def _marks(viewer: Viewer, stack: Artifact) -> Iterator[Mark]:
    """Nothing is said of a full cell, or of an artifact that is as it came."""
    if cell := cell_of(stack):
        if cell.charge not in (FULL, DRAINED):
            yield Mark(f"{cell.percent}% charged")
        return
    needs, load = needs_of(stack), load_of(stack)
    fresh = as_the_gm_says(Load(), needs, powered=True, has_ammunition=True)
    if needs.sets and load.cell is None:
        yield Mark("no cells")
    elif load.cell and fresh.cell and load.cell.name != fresh.cell.name:
        yield Mark(load.cell.name)
    if load != fresh and (shots := shots_left(load, needs)):
        yield Mark(f"{needs.shots_name}: {shots:,}")


Trait("cells", _likeness, _marks)
