"""What is in an artifact: loading it, firing it, and how many shots are left."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple, Self

from artifacts.cells.rules.cells import DRAINED, FULL, Cell, Packaging
from artifacts.cells.rules.needs import Needs, fit, set_for
from campaign.rules.refusals import Refusal


@dataclass(frozen=True)
class Load:
    cell: Cell | None = None
    count: int = 0  # of that cell. A powerpack or a multicell is one
    complete: bool = False  # whether they are enough to work it
    rounds: int = 0

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"cell": self.cell and self.cell.as_json()}

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{**stored, "cell": stored["cell"] and Cell.of(stored["cell"])})


class Loading(NamedTuple):
    load: Load
    taken: int  # from the stack of cells
    swapped: bool  # whether the old cells came out


def as_the_gm_says(load: Load, needs: Needs, *, powered: bool, has_ammunition: bool) -> Load:
    """The GM's word overrules what was tracked. So a powered find holds a full set of cells."""
    if has_ammunition != bool(load.rounds):
        load = replace(load, rounds=needs.rounds if has_ammunition else 0)
    if not needs.sets or powered == (shots_of_power(load, needs) != 0):
        return load
    if load.cell and load.complete:
        return replace(load, cell=replace(load.cell, charge=FULL if powered else DRAINED))
    return Load(Cell(needs.sets[0].cell), needs.sets[0].count, complete=True, rounds=load.rounds)


def load_cells(
    load: Load,
    needs: Needs,
    cell: Cell,
    available: int,
    *,
    interchangeable: bool,
    same_owner: bool = True,
) -> Loading:
    """One owner's cells of a kind make up a short set and share a charge. Others replace it."""
    wanted = fit(cell, needs, interchangeable=interchangeable).count
    if cell.packaging is not Packaging.LOOSE:
        return Loading(replace(load, cell=cell, count=1, complete=True), 1, load.cell is not None)
    kept, charge = 0, DRAINED
    short = same_owner and load.count < wanted
    if short and load.cell and load.cell == Cell(cell.kind, load.cell.charge):
        kept, charge = load.count, load.cell.charge
    added = wanted - kept if cell.endless else min(wanted - kept, available)
    count = kept + added
    shared = Cell(cell.kind, (kept * charge + added * cell.charge) / count)
    loaded = replace(load, cell=shared, count=count, complete=interchangeable or count == wanted)
    return Loading(loaded, 0 if cell.endless else added, load.cell is not None and not kept)


def is_full(load: Load, needs: Needs) -> bool:
    """It has a whole set of cells, fully charged."""
    if load.cell is None or load.cell.charge < FULL:
        return False
    own = set_for(load.cell, needs) or needs.sets[0]
    return load.count * load.cell.size >= own.count


def unload_cells(load: Load) -> Load:
    if load.cell is None:
        raise Refusal("not_loaded", "There are no cells in it.")
    return Load(rounds=load.rounds)


def shots_when_full(load: Load, needs: Needs) -> Fraction | None:
    """What the cells in it give on a full charge. None is unlimited."""
    if load.cell is None or not load.complete:
        return Fraction(0)
    # A cell that is not of its kinds got in as an interchangeable one.
    own = set_for(load.cell, needs) or needs.sets[0]
    if own.shots is None:
        return None
    cells = load.count * load.cell.size
    if load.cell.packaging is not Packaging.POWERPACK:
        cells = min(cells, own.count)
    return Fraction(cells * own.shots, own.count)


def shots_of_power(load: Load, needs: Needs) -> int | None:
    if not needs.sets:
        return None
    if load.cell is None or load.cell.charge == DRAINED:
        return 0
    full = shots_when_full(load, needs)
    return None if full is None else math.floor(full * load.cell.charge)


def shots_left(load: Load, needs: Needs, *, supplied: bool = False) -> int | None:
    """Until either the cells or the ammunition run out. None is unlimited.

    What is `supplied` by broadcast or by a generator spends no cells.
    """
    power = None if supplied else shots_of_power(load, needs)
    limits = (power, load.rounds if needs.rounds else None)
    return min((limit for limit in limits if limit is not None), default=None)


def fire(load: Load, needs: Needs, shots: int, *, supplied: bool = False) -> Load:
    power = None if supplied else shots_of_power(load, needs)
    if power is not None and power < shots:
        raise Refusal(
            "not_enough_power", f"It has power for {power}, not {shots}. Load or recharge it."
        )
    if needs.rounds:
        if load.rounds < shots:
            raise Refusal(
                "no_ammunition", f"It has ammunition for {load.rounds}, not {shots}. Load it."
            )
        load = replace(load, rounds=load.rounds - shots)
    if load.cell and not supplied and (full := shots_when_full(load, needs)):
        load = replace(load, cell=replace(load.cell, charge=load.cell.charge - shots / full))
    return load
