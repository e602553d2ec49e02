"""The artifacts that every campaign knows of, loaded once from catalog.toml."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import Hundredths, hundredths
from characters.rules.kinds import Kind

CREDIT = "The catalog's figures come from Ted Tschopp's Gamma World conversion notes."

TAGS = ("weapon", "medical", "robot", "mutagen", "power", "vehicle")

OTHER_PRICE = Phrase(
    "other_price", "The price named is {price:points} Ð. Its own is {own:points} Ð."
)
NO_PRICE = Phrase("named_price", "The price named is {price:points} Ð. It is priceless otherwise.")
OTHER_LEVEL = Phrase(
    "other_tech_level", "The Tech Level named is {level:roman}. Its own is {own:roman}."
)


class Section(StrEnum):
    POWER = "power"
    WEAPONS = "weapons"
    WAR_MACHINES = "war_machines"
    OTHER = "other"
    OWN = "own"  # a GM's additions, which are not in the file


@dataclass(frozen=True)
class CellSet:
    """One way to power an artifact: so many cells of one kind, loaded together."""

    cell: str  # a catalog key
    count: int
    shots: int | None = None  # None when they are unlimited, or not counted


@dataclass(frozen=True, kw_only=True)
class CatalogEntry:
    key: str
    section: Section
    name: str
    appearance: str
    description: str
    gm_note: str = ""
    tags: tuple[str, ...] = ()
    tech_level: int | None = None
    complexity: int | None = None
    value_points: Hundredths | None = None
    value_ranks: int | None = None
    price: Hundredths | None = None  # in domars; None is priceless
    cells: tuple[CellSet, ...] = ()
    refuses: tuple[str, ...] = ()  # cells that stand in for these elsewhere, but not here
    screens: tuple[int, ...] = ()
    retired: bool = False  # only a GM's own can be

    @property
    def foe_kind(self) -> Kind | None:
        """What a war machine is when it is fought. Nothing else is offered as a foe."""
        if self.section is not Section.WAR_MACHINES:
            return None
        return Kind.ROBOT if "robot" in self.tags else Kind.OTHER


def unlike_the_catalog(
    entry: CatalogEntry | None, price: Hundredths | None, tech_level: int | None = None
) -> Iterator[Step]:
    """A figure that was typed in place of the entry's own. A player's request may do that."""
    if entry and price not in (None, entry.price):
        yield OTHER_PRICE(price=price, own=entry.price) if entry.price else NO_PRICE(price=price)
    if entry and entry.tech_level and tech_level not in (None, entry.tech_level):
        yield OTHER_LEVEL(level=tech_level, own=entry.tech_level)


_READERS: dict[str, Any] = {
    "value_points": hundredths,
    "price": hundredths,
    "cells": lambda sets: tuple(CellSet(**each) for each in sets),
    "tags": tuple,
    "refuses": tuple,
    "screens": tuple,
}


def _load() -> Iterator[CatalogEntry]:
    sections = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for section, entries in sections.items():
        for key, facts in entries.items():
            read = {name: _READERS[name](facts[name]) for name in facts.keys() & _READERS}
            yield CatalogEntry(key=key, section=Section(section), **facts | read)


CATALOG: Mapping[str, CatalogEntry] = {entry.key: entry for entry in _load()}
