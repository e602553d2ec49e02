"""Each kind of find: what it is called, how many there are, and what it fits."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from artifacts.cells.rules.cells import Cell
from artifacts.cells.rules.needs import Needs
from artifacts.materiel.rules.programmes import roll_programme
from artifacts.materiel.rules.rolling import Roller
from artifacts.materiel.rules.supplies import (
    SPARE_PARTS_BONUS,
    Ammunition,
    Fuel,
    Manual,
    Parts,
    Supply,
)
from campaign.rules.phrases import listed

# What a power level multiplies: the value, and the number of cells.
_POWER_LEVELS = {
    "extra low": (Fraction(3, 4), Fraction(1, 2)),
    "low": (Fraction(4, 5), Fraction(3, 4)),
    "medium": (Fraction(1), Fraction(1)),
    "high": (Fraction(2), Fraction(3, 2)),
    "extra high": (Fraction(3), Fraction(2)),
}

# The range of a refill is so many d4 of 100 km, or is fixed.
_BASIC_FUELS = {"gas": 4, "liquid": 4, "solid": 4, "plasmoid": 4, "dynamo": 3}
_RANGE_DICE = _BASIC_FUELS | {"gravitational": 8, "magnetic": 8, "solar": 8, "nuclear": 15}
_FIXED_RANGES = {"broadcast": 42, "psionic": 4_242}


@dataclass(frozen=True)
class Target:
    """An artifact that supplies can be made for. Two of the same `model` take the same ones."""

    model: str
    name: str
    tags: tuple[str, ...] = ()
    needs: Needs = Needs()  # noqa: RUF009 (it is frozen)


@dataclass(frozen=True)
class Find:
    name: str
    quantity: int
    thing: Cell | Supply
    description: str = ""
    value_times: Fraction = Fraction(1)


def ammunition_for(
    roller: Roller, weapon: Target, sets: int | None, *, power_level: bool
) -> Iterator[Find]:
    """Everything that arms the weapon so many times. None is an armory."""
    endless, needs = sets is None, weapon.needs
    value_times, cells_times, note = _roll_power_level(roller, power_level)
    words = f"{_sets(sets)} for {weapon.name}.{note}"
    if needs.rounds:
        name = f"{'Armory of ' if endless else ''}{needs.rounds_name} for {weapon.name}"
        rounds = Ammunition(made_for=weapon.model, endless=endless)
        yield Find(_sentence(name), sets * needs.rounds if sets else 1, rounds, words, value_times)
    if needs.sets:
        cell = Cell(needs.sets[0].cell, endless=endless)
        count = math.ceil(sets * needs.sets[0].count * cells_times) if sets else 1
        yield Find(cell.name, count, cell, words, value_times)


def any_ammunition(roller: Roller, sets: int | None, *, power_level: bool) -> Find:
    weapon = roller.on("weapon")
    value_times, _, note = _roll_power_level(roller, power_level)
    name = f"{'Set' if sets else 'Armory'} of {weapon} ammunition"
    words = f"{_sets(sets)}. One set arms a weapon once.{note}"
    return Find(name, sets or 1, Ammunition(endless=sets is None), words, value_times)


def _roll_power_level(roller: Roller, wanted: bool) -> tuple[Fraction, Fraction, str]:
    if not wanted:
        return *_POWER_LEVELS["medium"], ""
    level = roller.on("power-level")
    value, cells = _POWER_LEVELS[level]
    return (
        value,
        cells,
        f" Power level {level}: value × {float(value):g}, cells × {float(cells):g}.",
    )


def fuel_for(
    roller: Roller, vehicle: Target | None, refills: int | None, *, spacecraft: bool
) -> Find:
    kind = roller.on("fuel-type")
    if spacecraft:
        range_km, unit, words = None, "Month", "A month's fuel weighs 10 tonnes."
    else:
        range_km = _FIXED_RANGES.get(kind) or 100 * roller.total("Range", _RANGE_DICE[kind], 4)
        weight = f"{range_km // 10:,} kg" if kind in _BASIC_FUELS else "3% of the vehicle"
        unit, words = "Refill", f"A refill lasts {range_km:,} km and weighs {weight}."
    user = vehicle.name if vehicle else "a spacecraft" if spacecraft else "a vehicle"
    fuel = Fuel(kind=kind, range_km=range_km, made_for=_model(vehicle), endless=refills is None)
    name = f"{unit if refills else 'Depot'} of {kind} fuel for {user}"
    return Find(name, refills or 1, fuel, words)


def manual_for(roller: Roller, artifact: Target, type: str | None = None) -> Find:
    type = type or roller.on("manual-type")
    manual = Manual(type=type, format=roller.on("manual-format"), made_for=artifact.model)
    words = f"Format: {manual.format}."
    if manual.repair_bonus:
        words += f" It gives a mechanic +{manual.repair_bonus} to repair it."
    title = "Library" if type == "library" else f"{type} manual"
    return Find(_sentence(f"{title} for {artifact.name}"), 1, manual, words)


def any_programme(roller: Roller, type: str | None = None) -> Find:
    programme = roll_programme(roller, type)
    held = listed([*programme.contents, *programme.operations])
    words = f"It runs on {programme.runs_on}. Format: {programme.format}."
    return Find(_sentence(f"{programme.type} programme: {held}"), 1, programme, words)


def parts_for(artifact: Target | None, count: int | None) -> Find:
    name = "Spare part" if count else "Shop of spare parts"
    name += f" for {artifact.name}" if artifact else ""
    parts = Parts(made_for=_model(artifact), endless=count is None)
    return Find(name, count or 1, parts, f"+{SPARE_PARTS_BONUS} to a repair roll.")


def _model(artifact: Target | None) -> str:
    return artifact.model if artifact else ""


def _sets(sets: int | None) -> str:
    return "An endless supply" if sets is None else "1 set" if sets == 1 else f"{sets} sets"


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]
