"""What a stack keeps about cells, and the changes to it. It follows the stack when that splits."""

from dataclasses import replace
from typing import Any

from artifacts import stacks
from artifacts.cells.rules.cells import CATALOG_CELLS, DRAINED, FULL, Cell, Packaging
from artifacts.cells.rules.loading import Load, as_the_gm_says, shots_of_power
from artifacts.cells.rules.needs import CATALOG_NEEDS, Needs
from artifacts.models import Artifact
from artifacts.rules.catalog import CATALOG


def kept(stack: Artifact) -> dict[str, Any]:
    """A `cell`, or else the `needs`, the `load`, and the `source` stack of the cells in it."""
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


def reloaded(stack: Artifact, load: Load, **more: Any) -> stacks.Move:
    """One of the stack now holds this, and its conditions follow."""
    needs = needs_of(stack)
    return stacks.alter(
        stack,
        1,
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
