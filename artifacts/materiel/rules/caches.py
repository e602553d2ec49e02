"""Rolling a cache, or the supplies that lie beside an artifact."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from artifacts.cells.rules.cells import Cell, Packaging
from artifacts.materiel.rules import finds
from artifacts.materiel.rules.finds import Find, Target
from artifacts.materiel.rules.programmes import brains_of_artifact
from artifacts.materiel.rules.rolling import Roller
from artifacts.rules.catalog import CATALOG

# With no artifact in the party, a manual is for anything complex enough to have had one.
_ANY_ARTIFACT = [Target(key, entry.name) for key, entry in CATALOG.items() if entry.complexity]


class CellsAs(StrEnum):
    LOOSE = "loose"
    POWERPACK = "powerpack"
    POWERPACK_OF_NUMBER_ROLLED = "powerpack_of_number_rolled"
    MULTICELL = "multicell"


@dataclass(frozen=True, kw_only=True)
class Options:
    """What is the GM's to decide, not the dice's."""

    power_level: bool = False
    cells_as: CellsAs = CellsAs.LOOSE
    spacecraft: bool = False


@dataclass(frozen=True)
class Cache:
    type: str
    finds: tuple[Find, ...]


def roll_cache(roller: Roller, options: Options, party: Sequence[Target] = ()) -> Cache:
    type = roller.on("type")
    return Cache(type, tuple(_roll_finds(roller, type, options, party)))


def roll_supplies(roller: Roller, options: Options, artifact: Target) -> Cache:
    """What lies beside an artifact: a roll on each table that is of use to it."""
    return Cache("supplies", tuple(_roll_supplies(roller, options, artifact)))


def report(cache: Cache, roller: Roller) -> dict[str, Any]:
    """A cache and its dice, for programs."""
    items = [
        {
            "name": find.name,
            "quantity": find.quantity,
            "endless": find.thing.endless,
            "description": find.description,
        }
        for find in cache.finds
    ]
    dice = [die._asdict() for die in roller.dice]
    return {
        "type": cache.type,
        "items": items,
        "seed": roller.seed,
        "rolls": roller.values,
        "dice": dice,
    }


def _roll_finds(
    roller: Roller, type: str, options: Options, party: Sequence[Target]
) -> Iterator[Find]:
    match type:
        case "ammunition":
            sets = roller.amount("ammunition-sets")
            weapons = [each for each in party if "weapon" in each.tags and each.needs]
            if weapons:
                weapon = _one_of(roller, "Weapon that it fits", weapons)
                yield from finds.ammunition_for(
                    roller, weapon, sets, power_level=options.power_level
                )
            else:
                yield finds.any_ammunition(roller, sets, power_level=options.power_level)
        case "cells":
            yield _roll_cells(roller, options.cells_as)
        case "fuel":
            refills = roller.amount("fuel-refills")
            tag = "spacecraft" if options.spacecraft else "vehicle"
            vehicles = [each for each in party if tag in each.tags]
            vehicle = _one_of(roller, "Vehicle that it fits", vehicles) if vehicles else None
            yield finds.fuel_for(roller, vehicle, refills, spacecraft=options.spacecraft)
        case "manuals":
            artifact = _one_of(roller, "Artifact that it is for", party or _ANY_ARTIFACT)
            yield finds.manual_for(roller, artifact)
        case "programmes":
            yield finds.any_programme(roller)
        case "spare parts":
            yield finds.parts_for(None, roller.amount("spare-parts"))


def _roll_cells(roller: Roller, cells_as: CellsAs) -> Find:
    count = roller.amount("powerpack-size" if cells_as is CellsAs.POWERPACK else "cell-count")
    kind = roller.on("cell-type")
    if count is None or cells_as is CellsAs.LOOSE:
        cell = Cell(kind, endless=count is None)
        return Find(cell.name, count or 1, cell)
    packaging = Packaging.MULTICELL if cells_as is CellsAs.MULTICELL else Packaging.POWERPACK
    cell = Cell(kind, packaging=packaging, size=max(count, 2))
    return Find(cell.name, 1, cell)


def _roll_supplies(roller: Roller, options: Options, artifact: Target) -> Iterator[Find]:
    if artifact.needs:
        sets = roller.amount("found-reloads")
        yield from finds.ammunition_for(roller, artifact, sets, power_level=options.power_level)
    if (spacecraft := "spacecraft" in artifact.tags) or "vehicle" in artifact.tags:
        refills = roller.amount("found-reloads")
        yield finds.fuel_for(roller, artifact, refills, spacecraft=spacecraft)
    manuals = roller.amount("found-manuals")
    for _ in range(manuals or 1):
        yield finds.manual_for(roller, artifact, None if manuals else "library")
    if brains_of_artifact(artifact.tags):
        programmes = roller.amount("found-programmes")
        for _ in range(programmes or 1):
            yield finds.any_programme(roller, None if programmes else "repo")
    yield finds.parts_for(artifact, roller.amount("found-parts"))


def _one_of(roller: Roller, purpose: str, artifacts: Sequence[Target]) -> Target:
    return artifacts[roller.pick(purpose, [artifact.name for artifact in artifacts])]
