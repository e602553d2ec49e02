"""Generators and broadcast stations: what powers a base, and for how long."""

from dataclasses import dataclass
from enum import StrEnum

from artifacts.cells.rules.cells import FULL, KIND_NAMES, Cell, Packaging
from artifacts.cells.rules.idling import YEAR
from campaign.rules.refusals import Refusal

BROADCAST_BONUS = 20  # points on a found artifact's chance of working
SOLAR_HOURS = 2


class OutsidePower(StrEnum):
    BROADCAST = "broadcast"
    GENERATOR = "generator"


@dataclass(frozen=True)
class PlantKind:
    gives: OutsidePower = OutsidePower.GENERATOR
    years: int | None = None  # on one load of fuel; None is for good
    fuel: str = ""
    count: int = 1

    def lasts_until(self, day: int) -> int | None:
        """The first day without power, if it starts on this one."""
        return day + self.years * YEAR if self.years else None


SOLAR = "solar-generator"
PLANTS = {
    "mcii-generator": PlantKind(years=20, fuel="f-pack"),
    "nuclear-reactor": PlantKind(years=500, fuel="f-cell", count=100),
    SOLAR: PlantKind(),
    "broadcast-power-station": PlantKind(OutsidePower.BROADCAST),
}


def fuel_taken(kind: PlantKind, cell: Cell | None, held: int) -> int:
    """How many of a stack renew it."""
    wanted = f"{kind.count} full {KIND_NAMES[kind.fuel]}{'s' * (kind.count > 1)}"
    if cell is None or cell.kind != kind.fuel or cell.charge < FULL:
        raise Refusal("wrong_cell", f"It takes {wanted}.")
    if cell.endless:
        return 0
    taken = kind.count if cell.packaging is Packaging.LOOSE else -(-kind.count // cell.size)
    if held < taken:
        raise Refusal("not_held", f"It takes {wanted}, and there are {held * cell.size:,}.")
    return taken


def chance_of_working(percent: int, *, on_broadcast: bool) -> int:
    return min(percent + BROADCAST_BONUS * on_broadcast, 100)
