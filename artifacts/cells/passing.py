"""What some days do to one lot's power. Each step sees the lot as the step before left it."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from artifacts.cells import facts, traits
from artifacts.cells.draining import drained
from artifacts.cells.rules import idling
from artifacts.cells.rules.cells import DRAINED, FULL
from artifacts.cells.rules.plants import PLANTS, SOLAR
from artifacts.models import Artifact
from campaign.core.viewer import Viewer
from campaign.rules.phrases import Phrase, Step

DRAINED_DRY = Phrase("days.lamprey", "was drained by the lamprey disk")
SUNNED = Phrase("days.sunned", "was recharged by daylight")
RAN = Phrase("days.ran", "ran for {days:day|days}")
GAVE_OUT = Phrase("days.gave_out", "ran for {days:day|days}, and gave out")
BURNT_OUT = Phrase("days.burnt_out", "ran out of fuel on day {day}")
WENT_FLAT = Phrase("days.went_flat", "went flat from disuse")


@dataclass(frozen=True)
class Days:
    viewer: Viewer
    start: int
    end: int

    @property
    def count(self) -> int:
        return self.end - self.start


Effect = tuple[dict[str, Any], Step] | None


def _lamprey(lot: Artifact, days: Days) -> Effect:
    changes = traits.has_lamprey(lot) and drained(lot, idling.ROUNDS_A_DAY)
    return (changes, DRAINED_DRY()) if changes else None


def _daylight(lot: Artifact, days: Days) -> Effect:
    if traits.has_lamprey(lot):
        return None
    if lot.catalog == SOLAR and traits.base_of(lot) and not lot.powered:
        return {"powered": True}, SUNNED()
    cell = traits.any_cell_of(lot)
    if cell and cell.charge < FULL and traits.basks(lot):
        return traits.with_cell(lot, replace(cell, charge=FULL)), SUNNED()
    return None


def _running(lot: Artifact, days: Days) -> Effect:
    if not (traits.is_on(lot) and lot.functional):
        return None
    before, needs = traits.load_of(lot), traits.needs_of(lot)
    free = facts.days_supplied(days.viewer, lot, days.start, days.count)
    if traits.basks(lot) and before.complete and not traits.has_lamprey(lot):
        free = days.count
    load, ran = idling.run_for(before, needs, free, supplied=True)
    load, on_cells = idling.run_for(load, needs, days.count - free, supplied=False)
    ran += on_cells
    if load == before and ran == days.count:
        return None
    used = {"used": days.start + ran} if on_cells else {}
    changes = traits.with_load(lot, load, on=ran == days.count, **used)
    return changes, (RAN if ran == days.count else GAVE_OUT)(days=ran)


def _fuel(lot: Artifact, days: Days) -> Effect:
    until = lot.catalog in PLANTS and lot.powered and traits.fuelled_until(lot)
    if not until or days.end < until:
        return None
    return {"powered": False, "traits": traits.with_kept(lot, until=None)}, BURNT_OUT(day=until)


def _disuse(lot: Artifact, days: Days) -> Effect:
    cell, flat = traits.any_cell_of(lot), traits.goes_flat_on(lot)
    if not (cell and flat) or days.end < flat:
        return None
    return traits.with_cell(lot, replace(cell, charge=DRAINED)), WENT_FLAT()


_STEPS: tuple[Callable[[Artifact, Days], Effect], ...] = (
    _lamprey,
    _daylight,
    _running,
    _fuel,
    _disuse,
)


def days_pass(lot: Artifact, days: Days) -> tuple[dict[str, Any], list[Step]]:
    """The changes to it, and what happened in words."""
    changed: dict[str, Any] = {}
    told = []
    for step in _STEPS:
        if effect := step(lot, days):
            lot = copy(lot)
            vars(lot).update(effect[0])
            changed |= effect[0]
            told.append(effect[1])
    return changed, told
