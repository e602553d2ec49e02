"""The d100 tables of a robot in play."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, TypeVar


@dataclass(frozen=True)
class RollRange:
    up_to: int


@dataclass(frozen=True)
class BreakdownRow(RollRange):
    where: str


@dataclass(frozen=True)
class RepairRow(RollRange):
    minutes: int
    points: int
    takes: str


@dataclass(frozen=True)
class RigRow(RollRange):
    days: int | None = None


AnyRow = TypeVar("AnyRow", bound=RollRange)


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))


def look_up(table: Sequence[AnyRow], number: int) -> AnyRow:
    return next(row for row in table if number <= row.up_to)


def spans(table: Sequence[AnyRow]) -> list[tuple[str, AnyRow]]:
    """Each row with the numbers that it covers, as a printed table has them."""
    firsts = [1, *(row.up_to + 1 for row in table)]
    return [
        (f"{first}–{row.up_to}" if first < row.up_to else str(first), row)
        for first, row in zip(firsts, table, strict=False)
    ]


_TABLES = read_toml("tables.toml")
BREAKDOWNS = [BreakdownRow(**row) for row in _TABLES["breakdowns"]]
REPAIRS = [RepairRow(**row) for row in _TABLES["repairs"]]
RIGS = [RigRow(**row) for row in _TABLES["rigs"]]
