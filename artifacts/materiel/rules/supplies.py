"""Supplies in play: ammunition, fuel, manuals and spare parts, and what using them does."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from artifacts.cells.rules.loading import Load
from artifacts.cells.rules.needs import Needs
from campaign.rules.refusals import Refusal

SPARE_PARTS_BONUS = 30

# A mechanic's bonus to repair. Whoever could build a thing from a manual could mend it too.
_REPAIR_BONUS = {
    "partial repair": 25,
    **dict.fromkeys(("repair", "instruction and repair", "fabrication", "library"), 50),
}


@dataclass(frozen=True, kw_only=True)
class Supply:
    made_for: str = ""  # the model of artifact that it fits; any, if blank
    endless: bool = False

    def fits(self, model: str) -> bool:
        return self.made_for in ("", model)


@dataclass(frozen=True, kw_only=True)
class Ammunition(Supply):
    """Counted in rounds if it is made for a weapon, and otherwise in sets."""


@dataclass(frozen=True, kw_only=True)
class Fuel(Supply):
    """Counted in refills, or for a spacecraft in months."""

    kind: str
    range_km: int | None  # None for spacecraft fuel


@dataclass(frozen=True, kw_only=True)
class Manual(Supply):
    type: str
    format: str

    @property
    def repair_bonus(self) -> int:
        return _REPAIR_BONUS.get(self.type, 0)


@dataclass(frozen=True, kw_only=True)
class Parts(Supply):
    pass


@dataclass(frozen=True)
class Tank:
    """What is left of a vehicle's last refill: kilometres, or a spacecraft's months."""

    left: int
    full: int
    unit: str


def load_ammunition(
    load: Load, needs: Needs, model: str, ammunition: Ammunition, available: int
) -> tuple[Load, int]:
    """Top the weapon up. Also says how many leave the stack."""
    if not needs.rounds or not ammunition.fits(model):
        raise Refusal("wrong_ammunition", "That ammunition does not fit it.")
    room = needs.rounds - load.rounds
    if room <= 0:
        raise Refusal("already_full", "It is fully loaded.")
    if ammunition.endless or not ammunition.made_for:
        return replace(load, rounds=needs.rounds), 0 if ammunition.endless else 1
    taken = min(room, available)
    return replace(load, rounds=load.rounds + taken), taken


def refuel(tank: Tank | None, model: str, tags: Iterable[str], fuel: Fuel) -> Tank:
    """One refill fills a vehicle, and adds a month to a spacecraft."""
    wanted = "spacecraft" if fuel.range_km is None else "vehicle"
    if wanted not in tags or not fuel.fits(model):
        raise Refusal("wrong_fuel", f"That fuel is for another {wanted}.")
    if fuel.range_km is None:
        months = 1 + (tank.left if tank and tank.unit == "months" else 0)
        return Tank(months, months, "months")
    if tank and tank.left >= fuel.range_km:
        raise Refusal("already_full", f"It has {tank.left:,} km left. This refill gives no more.")
    return Tank(fuel.range_km, fuel.range_km, "km")


def travel(tank: Tank | None, distance: int) -> Tank:
    if tank is None:
        raise Refusal("not_enough_fuel", "Its fuel is counted from its first refill. Refuel it.")
    if tank.left < distance:
        raise Refusal(
            "not_enough_fuel", f"It has fuel for {tank.left:,} {tank.unit}, not {distance:,}."
        )
    return replace(tank, left=tank.left - distance)


def repair_bonus(model: str, supplies: Iterable[Supply], *, mechanic: bool) -> int:
    """The best manual helps a mechanic, and spare parts help anyone."""
    fitting = [supply for supply in supplies if supply.fits(model)]
    manuals = [each.repair_bonus for each in fitting if isinstance(each, Manual) and mechanic]
    parts = any(isinstance(each, Parts) for each in fitting)
    return max(manuals, default=0) + parts * SPARE_PARTS_BONUS
