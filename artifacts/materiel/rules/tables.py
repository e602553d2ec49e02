"""The d100 tables, loaded once from tables.toml, and the checks on a GM's replacement."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from campaign.rules import limits
from campaign.rules.phrases import listed
from campaign.rules.refusals import Invalid

GMS_CHOICE, ENDLESS, ROLL_TWICE = "GM's choice", "endless", "roll twice"
D100 = range(1, 101)

_ROW = re.compile(r"(\d{1,3})(?:\s*[-–—]\s*(\d{1,3}))?[\s:=,;|.]+(\S.*)", re.ASCII)
_AMOUNT = re.compile(r"([1-9]\d?)|(1\d|[1-9])?d(100|[1-9]\d|[2-9])", re.ASCII)


class Holds(StrEnum):
    FIXED = "fixed"
    AMOUNTS = "amounts"
    WORDS = "words"


class DieRow(NamedTuple):
    first: int
    last: int
    result: str

    @property
    def rolls(self) -> str:
        return _span(self.first, self.last)


class DiceAmount(NamedTuple):
    """`2d8`, or a plain number, which is so many dice of one side."""

    dice: int
    sides: int


@dataclass(frozen=True)
class DieTable:
    key: str
    name: str
    holds: Holds
    rows: tuple[DieRow, ...]

    @property
    def own(self) -> bool:
        """Whether it is a GM's replacement."""
        return self != TABLES[self.key]

    @property
    def text(self) -> str:
        return "\n".join(f"{row.rolls} {row.result}" for row in self.rows)


def amount_of(result: str) -> DiceAmount | None:
    if not (match := _AMOUNT.fullmatch(result)):
        return None
    number, dice, sides = match.groups()
    return DiceAmount(int(number), 1) if number else DiceAmount(int(dice or 1), int(sides))


def read_rows(text: str) -> list[DieRow]:
    """Read a row a line, as in `1-20 ammunition`. On percentile dice, 00 is 100."""
    rows = []
    for number, line in enumerate(text.splitlines(), 1):
        if match := _ROW.fullmatch(line.strip()):
            ends = (match[1], match[2] or match[1])
            first, last = (100 if end == "00" else int(end) for end in ends)
            rows.append(DieRow(first, last, match[3]))
        elif line.strip() and (rows or line.strip()[0].isdigit()):  # a title may come first
            raise Invalid("rows", f"Line {number} needs its rolls and a result, as in 1-20 gas.")
    return rows


def replaced(table: DieTable, rows: Sequence[DieRow]) -> DieTable:
    """A published table with the GM's rows. Every fault in them is named at once."""
    known = {row.result.casefold(): row.result for row in (*table.rows, DieRow(0, 0, GMS_CHOICE))}
    tidy = tuple(sorted(row._replace(result=_spelt(row.result, table, known)) for row in rows))
    faults = [*_faults_in_rolls(tidy), *_faults_in_results(tidy, table, list(known.values()))]
    if faults:
        raise Invalid("rows", " ".join(faults))
    return replace(table, rows=tidy)


def _spelt(result: str, table: DieTable, known: Mapping[str, str]) -> str:
    folded = " ".join(result.replace("’", "'").casefold().split())
    return known.get(folded, result.strip() if table.holds is Holds.WORDS else folded)


def _faults_in_rolls(rows: Sequence[DieRow]) -> Iterator[str]:
    for row in rows:
        if not 1 <= row.first <= row.last <= 100:
            yield f"{row.rolls} is not a range from low to high within 1-100."
    covered = {roll: sum(row.first <= roll <= row.last for row in rows) for roll in D100}
    if gaps := [roll for roll in D100 if not covered[roll]]:
        yield f"No row covers {_spans(gaps)}."
    if overlaps := [roll for roll in D100 if covered[roll] > 1]:
        yield f"More than one row covers {_spans(overlaps)}."


def _faults_in_results(rows: Sequence[DieRow], table: DieTable, known: list[str]) -> Iterator[str]:
    for row in rows:
        if row.result in known:
            continue
        if table.holds is Holds.FIXED:
            yield f"The result of {row.rolls} must be {listed(known, 'or')}."
        elif table.holds is Holds.AMOUNTS and not amount_of(row.result):
            yield f"The result of {row.rolls} must be a number up to 99, or dice up to 19d100."
        elif len(row.result) > limits.NAME_LENGTH:
            yield f"The result of {row.rolls} is longer than {limits.NAME_LENGTH} characters."
    if rows and all(row.result in (GMS_CHOICE, ROLL_TWICE) for row in rows):
        yield "Every row leads to another roll. One at least must give a result."


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}-{last}"


def _spans(rolls: list[int]) -> str:
    runs = [list(run) for _, run in groupby(enumerate(rolls), lambda each: each[1] - each[0])]
    return listed([_span(run[0][1], run[-1][1]) for run in runs])


def _load() -> Iterator[DieTable]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for key, table in tables.items():
        rows = read_rows("\n".join(" ".join(row) for row in table["rows"].items()))
        yield DieTable(key, table["name"], Holds(table["holds"]), tuple(rows))


TABLES: Mapping[str, DieTable] = {table.key: table for table in _load()}
