"""The values in a sheet's cells."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import TypeVar

from campaign.rules import limits
from campaign.rules.numerals import parse_numeral
from campaign.rules.points import Hundredths, pretty, round_half_up
from characters.sheets.rules.cells import Cell, Name, SheetRow, fault_in, is_empty, name_key
from characters.sheets.rules.columns import Column
from characters.sheets.rules.contents import keyword
from characters.sheets.rules.dates import GAME_DAY
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.headings import POINTS, RANKS, Role
from characters.sheets.rules.numbers import mark_shown_by, meanings

T = TypeVar("T")

NUMERIC = {*RANKS, *POINTS, Role.CHARISMA}


class CellReader:
    """Reads cells, and reports each one that is wrong. A blank or wrong cell gives None."""

    def __init__(
        self, columns: Sequence[Column], rows: Sequence[SheetRow], findings: Findings
    ) -> None:
        self.columns, self.findings = columns, findings
        self._by_role = {column.role: column for column in reversed(columns)}
        numeric = [c.index for c in columns if c.role in NUMERIC or c.role is Role.DAY]
        self._mark = mark_shown_by(row.cell(index) for row in rows for index in numeric)
        # A long log says the same few things over and over.
        self._meanings, self._key = cache(meanings), cache(name_key)

    def column(self, role: Role) -> Column | None:
        return self._by_role.get(role)

    def has(self, *roles: Role) -> bool:
        return any(role in self._by_role for role in roles)

    def filled(self, row: SheetRow, column: Column | None) -> bool:
        return column is not None and not is_empty(row.cell(column.index))

    def cell(self, row: SheetRow, column: Column | None) -> Cell | None:
        if column is None or is_empty(cell := row.cell(column.index)):
            return None
        if fault := fault_in(cell):
            self.wrong(row, column, fault)
            return None
        return cell

    def text(self, row: SheetRow, column: Column | None, longest: int) -> str | None:
        if column is None or (cell := self.cell(row, column)) is None:
            return None
        if len(text := str(cell)) <= longest:
            return text
        self.wrong(row, column, f"is longer than {longest:,} characters.")
        return None

    def name(
        self, row: SheetRow, column: Column | None, longest: int = limits.NAME_LENGTH
    ) -> Name | None:
        text = self.text(row, column, longest)
        return Name(text, self._key(text), row.number, column.letter) if text and column else None

    def keyword(
        self, row: SheetRow, column: Column | None, known: Mapping[str, T], complaint: str
    ) -> T | None:
        if column is None or (cell := self.cell(row, column)) is None:
            return None
        meant = known.get(keyword(cell))
        if meant is None:
            self.wrong(row, column, complaint)
        return meant

    def whole(self, row: SheetRow, column: Column | None, least: int, most: int) -> int | None:
        """`4`, `IV`, `Rank 4` or `Day 4`."""
        if column is None or (cell := self.cell(row, column)) is None:
            return None
        complaint = f"is not a whole number from {least} to {most:,}."
        day = GAME_DAY.match(str(cell)) if column.role is Role.DAY else None
        try:
            numeral = day[1] if day else str(cell).upper().removeprefix("RANK").removeprefix("R")
            number: Decimal | int | None = parse_numeral(numeral)
        except ValueError:
            number = self._number(row, column, complaint)
        if number is None:
            return None
        if least <= number <= most and number == int(number):
            return int(number)
        self.wrong(row, column, complaint)
        return None

    def points(self, row: SheetRow, column: Column | None, *, losses: bool) -> Hundredths | None:
        if column is None or self.cell(row, column) is None:
            return None
        number = self._number(row, column, "is not a number, such as 1,200 or 312.5.")
        if number is None:
            return None
        least = -limits.POINTS_PER_LINE if losses else 0
        if not least <= number <= limits.POINTS_PER_LINE:
            self.wrong(row, column, f"is not from {least:,} to {limits.POINTS_PER_LINE:,}.")
            return None
        if int(number.as_tuple().exponent) >= -2:
            return int(number * 100)
        points = round_half_up(Fraction(number) * 100)
        said = f"“{row.cell(column.index)}” is read as {pretty(points)}."
        self.findings.note(said, row.number, column.letter)
        return points

    def wrong(self, row: SheetRow, column: Column, complaint: str) -> None:
        text = str(row.cell(column.index))
        shown = text if len(text) <= 40 else f"{text[:40]}…"
        self.findings.problem(f"“{shown}” {complaint}", row.number, column.letter)

    def _number(self, row: SheetRow, column: Column, complaint: str) -> Decimal | None:
        cell = row.cell(column.index)
        found = meanings(cell) if isinstance(cell, Decimal) else self._meanings(cell)
        if not found:
            self.wrong(row, column, complaint)
            return None
        if len(set(found.values())) == 1:
            return next(iter(found.values()))
        mark = self.findings.ask(
            "decimal-mark",
            f"How much is “{cell}” in row {row.number}, column {column.letter}?",
            {name: f"{n.normalize():f} (decimals follow a {name})" for name, n in found.items()},
            self._mark,
        )
        return found[mark] if mark else None
