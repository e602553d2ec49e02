"""What time does to cells: disuse, daylight, a device left on, and a lamprey disk."""

from dataclasses import replace
from fractions import Fraction

from artifacts.cells.rules import loading
from artifacts.cells.rules.cells import DRAINED, FULL, Cell
from artifacts.cells.rules.loading import Load
from artifacts.cells.rules.needs import Needs

YEAR = 365
LIFE_DIE = 6  # the years of disuse that a cell lasts

LAMPREY = "lamprey-disk"
ROUNDS_A_MINUTE = 6
ROUNDS_A_DAY = ROUNDS_A_MINUTE * 60 * 24
ATOMIC_ROUNDS = 20 * ROUNDS_A_MINUTE
_LAMPREY_ROUNDS = {"c-cell": 1, "s-cell": 1, "h-cell": 10}


def takes_light(cell: Cell | None) -> bool:
    return cell is not None and cell.catalog_key == "s-cell"


def goes_flat(cell: Cell | None, *, lit: bool) -> bool:
    if cell is None or cell.endless or cell.charge == DRAINED:
        return False
    return cell.catalog_key == "c-cell" or (takes_light(cell) and not lit)


def flat_on(last_used: int, years: int) -> int:
    return last_used + years * YEAR


def run_for(load: Load, needs: Needs, days: int, *, supplied: bool) -> tuple[Load, int]:
    """A device that is left on, and how many of these days it ran before it gave out."""
    left = loading.shots_left(load, needs, supplied=supplied)
    ran = days if left is None else min(days, left)
    return (loading.fire(load, needs, ran, supplied=supplied) if ran else load), ran


def drained_by_lamprey(cell: Cell, count: int, rounds: int) -> Cell:
    """It drinks one cell at a time, so a set or a pack of them lasts that many times as long."""
    if cell.endless:
        return cell
    whole = _LAMPREY_ROUNDS.get(cell.catalog_key, ATOMIC_ROUNDS) * count * cell.size
    return replace(cell, charge=max(cell.charge - Fraction(rounds, whole), DRAINED))


def rid_of_lamprey(cell: Cell) -> Cell:
    return replace(cell, charge=FULL) if cell.catalog_key in ("q-cell", "q-pack") else cell
