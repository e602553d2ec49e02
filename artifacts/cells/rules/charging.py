"""Recharging: which chargers take which cells, and how long they need."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from artifacts.cells.rules.cells import FULL, KIND_NAMES, Cell
from campaign.rules.phrases import listed
from campaign.rules.refusals import Refusal


@dataclass(frozen=True)
class Charger:
    name: str
    hours: Mapping[str, int]  # by the catalog key of each cell that it takes
    at_once: int | None = None  # None is any number


class Recharge(NamedTuple):
    cell: Cell
    hours: int


ON_BROADCAST = "broadcast-power-charger"
CHARGERS = {
    "solar-recharger": Charger("A solar recharger", {"c-cell": 4, "s-cell": 4, "h-cell": 8}, 4),
    ON_BROADCAST: Charger("A broadcast power charger", {"c-cell": 4, "s-cell": 4, "h-cell": 4}, 1),
}
_DAYLIGHT = Charger("Daylight alone", {"s-cell": 4})
_SELF_CHARGING = {"smart-dart": Charger("A smart dart", {"c-cell": 1, "s-cell": 1, "h-cell": 1})}


def unaided(catalog_key: str) -> Charger:
    """What recharges the cells in this artifact when there is no charger."""
    return _SELF_CHARGING.get(catalog_key, _DAYLIGHT)


def charger_of(catalog_key: str, *, functional: bool, powered: bool, in_range: bool) -> Charger:
    """A broadcast charger has no power of its own: it works `in_range`, and only there."""
    if catalog_key not in CHARGERS:
        raise Refusal("wrong_cell", "That is not a charger.")
    if not functional:
        raise Refusal("not_functional", "The charger does not work.")
    if catalog_key == ON_BROADCAST:
        if not in_range:
            raise Refusal("not_powered", "The charger works only in range of broadcast power.")
    elif not powered:
        raise Refusal("not_powered", "The charger has no power.")
    return CHARGERS[catalog_key]


def recharge(cell: Cell, count: int, charger: Charger) -> Recharge:
    if cell.catalog_key not in charger.hours:
        kinds = listed([f"{KIND_NAMES[key]}s" for key in charger.hours])
        raise Refusal(
            "wrong_cell", f"{charger.name} recharges {kinds}, not {KIND_NAMES[cell.kind]}s."
        )
    if cell.charge == FULL:
        raise Refusal("already_full", "It is fully charged.")
    batches = math.ceil(count * cell.size / charger.at_once) if charger.at_once else 1
    return Recharge(replace(cell, charge=FULL), batches * charger.hours[cell.catalog_key])
