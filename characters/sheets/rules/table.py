"""The rows under a header, and the values in their cells."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar

from campaign.rules import limits
from campaign.rules.numerals import parse_numeral
from campaign.rules.points import Hundredths, pretty, round_half_up
from characters.sheets.rules.cells import SheetRow, words
from characters.sheets.rules.columns import Column, Role, find_header, match_columns
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.numbers import mark_shown_by, meanings

T = TypeVar("T")

_TOTALS = {"total", "totals", "sum", "subtotal", "grand total", "party total", "total points"}
_AMOUNTS = {Role.RANK, Role.POINTS, Role.RANK_THERE, Role.POINTS_THERE, Role.CHARISMA}
_BLANKS = {"", "-", "–", "—"}


class Name(NamedTuple):
    """A name, and where it was written."""

    text: str
    row: int
    column: str


class Entry(NamedTuple):
    """Where one row speaks of one community. With none named, it is the character's own."""

    community: Name | None
    rank: Column | None
    points: Column | None


class Table:
    """Reads cells, and reports each one that is wrong. A blank or wrong cell gives None."""

    def __init__(
        self, rows: Sequence[SheetRow], communities: Collection[str], findings: Findings
    ) -> None:
        header = find_header(rows)
        self.findings = findings
        self.header = rows[header]
        self.columns = match_columns(rows, header, communities, findings)
        self._by_meaning = {column.meaning: column for column in reversed(self.columns)}
        self._body = rows[header + 1 :]
        numeric = [c.index for c in self.columns if c.role in _AMOUNTS or c.role is Role.DAY]
        self._mark = mark_shown_by(row.cell(index) for row in self._body for index in numeric)

    def column(self, role: Role, community: str = "") -> Column | None:
        return self._by_meaning.get((role, community))

    def has(self, *roles: Role) -> bool:
        return any(column.role in roles for column in self.columns)

    def rows(self) -> Iterator[tuple[SheetRow, Name]]:
        """Each row that is about a character, with their name."""
        who = self._by_meaning[Role.CHARACTER, ""]
        for row in self._body:
            if row.cells == self.header.cells:
                continue
            if self._is_totals(row, who):
                self.findings.note("This is a totals row, and is left out.", row.number)
            elif not self.filled(row, who):
                self.findings.problem("The character's name is missing.", row.number, who.letter)
            elif self._fits(row) and (name := self.name(row, who)):
                yield row, name

    def entries(self, row: SheetRow, community: Column | None) -> Iterator[Entry]:
        """A long sheet has one entry a row; a wide one has one for each community filled in."""
        own = Entry(self.name(row, community), self.column(Role.RANK), self.column(Role.POINTS))
        entries = [own, *self._wide_entries]
        return (e for e in entries if self.filled(row, e.rank) or self.filled(row, e.points))

    @cached_property
    def _wide_entries(self) -> list[Entry]:
        found: dict[str, Entry] = {}
        for column in self.columns:
            if (there := column.meaning[1]) and there not in found:
                found[there] = Entry(
                    Name(column.community[: limits.NAME_LENGTH], self.header.number, column.letter),
                    self.column(Role.RANK_THERE, there),
                    self.column(Role.POINTS_THERE, there),
                )
        return list(found.values())

    def filled(self, row: SheetRow, column: Column | None) -> bool:
        return column is not None and row.cell(column.index) not in _BLANKS

    def text(self, row: SheetRow, column: Column | None, longest: int) -> str | None:
        if column is None or not self.filled(row, column):
            return None
        text = str(row.cell(column.index))
        if len(text) <= longest:
            return text
        self.wrong(row, column, f"is longer than {longest:,} characters.")
        return None

    def name(self, row: SheetRow, column: Column | None) -> Name | None:
        text = self.text(row, column, limits.NAME_LENGTH)
        return Name(text, row.number, column.letter) if text and column else None

    def keyword(
        self, row: SheetRow, column: Column | None, known: Mapping[str, T], complaint: str
    ) -> T | None:
        if column is None or not self.filled(row, column):
            return None
        meant = known.get(words(row.cell(column.index)))
        if meant is None:
            self.wrong(row, column, complaint)
        return meant

    def whole(self, row: SheetRow, column: Column | None, least: int, most: int) -> int | None:
        if column is None or not self.filled(row, column):
            return None
        complaint = f"is not a whole number from {least} to {most:,}."
        try:
            number: Decimal | int | None = parse_numeral(str(row.cell(column.index)))
        except ValueError:
            number = self._number(row, column, complaint)
        if number is None:
            return None
        if least <= number <= most and number == int(number):
            return int(number)
        self.wrong(row, column, complaint)
        return None

    def points(self, row: SheetRow, column: Column | None, *, losses: bool) -> Hundredths | None:
        if column is None or not self.filled(row, column):
            return None
        number = self._number(row, column, "is not a number, such as 1,200 or 312.5.")
        if number is None:
            return None
        least = -limits.POINTS_PER_LINE if losses else 0
        if not least <= number <= limits.POINTS_PER_LINE:
            self.wrong(row, column, f"is not from {least:,} to {limits.POINTS_PER_LINE:,}.")
            return None
        points = round_half_up(Fraction(number) * 100)
        if int(number.as_tuple().exponent) < -2:
            said = f"“{row.cell(column.index)}” is read as {pretty(points)}."
            self.findings.note(said, row.number, column.letter)
        return points

    def wrong(self, row: SheetRow, column: Column, complaint: str) -> None:
        text = str(row.cell(column.index))
        shown = text if len(text) <= 40 else f"{text[:40]}…"
        self.findings.problem(f"“{shown}” {complaint}", row.number, column.letter)

    def _number(self, row: SheetRow, column: Column, complaint: str) -> Decimal | None:
        cell = row.cell(column.index)
        found = meanings(cell)
        if not found:
            self.wrong(row, column, complaint)
            return None
        if len(set(found.values())) == 1:
            return found.popitem()[1]
        mark = self.findings.ask(
            "decimal-mark",
            f"How much is “{cell}” in row {row.number}, column {column.letter}?",
            {name: f"{n.normalize():f} (decimals follow a {name})" for name, n in found.items()},
            self._mark,
        )
        return found[mark] if mark else None

    def _is_totals(self, row: SheetRow, who: Column) -> bool:
        if self.filled(row, who):
            return words(row.cell(who.index)) in _TOTALS
        if any(words(cell) in _TOTALS for cell in row.cells):
            return True
        roles = {column.role for column in self.columns if self.filled(row, column)}
        return row is self._body[-1] and roles <= _AMOUNTS

    def _fits(self, row: SheetRow) -> bool:
        """A cell past the header is the mark of a separator, as in 1,200, left out of quotes."""
        for column in self.columns:
            stray = column.index >= len(self.header.cells) and self.filled(row, column)
            if stray and column.role is Role.IGNORE:
                self.wrong(
                    row,
                    column,
                    "has no heading. If a separator has split a cell, put that cell in quotes; "
                    "if not, give the column a heading.",
                )
                return False
        return True
