"""A supply as the JSON that its stack keeps, and back."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from artifacts.materiel.rules.programmes import Programme
from artifacts.materiel.rules.supplies import Ammunition, Fuel, Manual, Parts, Supply

_SORTS: dict[str, type[Supply]] = {
    "ammunition": Ammunition,
    "fuel": Fuel,
    "manual": Manual,
    "parts": Parts,
    "programme": Programme,
}


def as_json(supply: Supply) -> dict[str, Any]:
    sort = next(name for name, each in _SORTS.items() if isinstance(supply, each))
    return {"sort": sort, **asdict(supply)}


def supply_of(stored: Mapping[str, Any]) -> Supply:
    facts: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()
    }
    return _SORTS[facts.pop("sort")](**facts)
