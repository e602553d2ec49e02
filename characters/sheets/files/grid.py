"""Collecting a file's rows, within the limits."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from datetime import datetime, time
from decimal import Decimal
from operator import attrgetter
from typing import NamedTuple

from campaign.rules.refusals import Invalid
from characters.sheets.rules.cells import Cell, SheetRow, Uncalculated, Worksheet, tidy

MOST_ROWS = 25_000
MOST_COLUMNS = 200
MOST_CELLS = 500_000
# Where spreadsheet programs end a tab. Blank rows count towards this alone.
LAST_ROW = 2**20


class TooLarge(Invalid):
    def __init__(self, excess: str) -> None:
        super().__init__("file", f"This sheet is too large: {excess}. Split it into smaller ones.")


class Merged(NamedTuple):
    """A range of cells, counted from 1."""

    left: int
    top: int
    right: int
    bottom: int


class Grid:
    """The rows of every tab that are not blank. The limits are for all the tabs together."""

    def __init__(self) -> None:
        self.tabs: list[Worksheet] = []
        self._rows = self._cells = 0

    def start_tab(self, name: str = "", *, hidden: bool = False) -> None:
        self.tabs.append(Worksheet(name, hidden))

    def add(
        self, number: int, values: Iterable[object], *, times: int = 1, hidden: bool = False
    ) -> None:
        cells = [_cell(value) for value in values]
        while cells and cells[-1] == "":
            cells.pop()
        # A rule of dashes, or the fence around a paste from a chat, is as good as blank.
        if not any(str(cell).strip("-=:`") for cell in cells):
            return
        self._rows += times
        if len(cells) > MOST_COLUMNS:
            raise TooLarge(f"row {number:,} has more than {MOST_COLUMNS} columns")
        if self._rows > MOST_ROWS:
            raise TooLarge(f"it has more than {MOST_ROWS:,} rows")
        self._count_cells(times * len(cells))
        numbers, tab = range(number, number + times), self.tabs[-1]
        tab.rows.extend(SheetRow(each, tuple(cells)) for each in numbers)
        tab.hidden_rows.update(numbers if hidden else ())

    def fill(self, ranges: Sequence[Merged]) -> None:
        """Give each merged cell's value to its range. A row that holds nothing else stays blank."""
        rows, number = self.tabs[-1].rows, attrgetter("number")
        width = max((len(row.cells) for row in rows), default=0)
        for left, top, right, bottom in ranges:
            first, end = bisect_left(rows, top, key=number), bisect_right(rows, bottom, key=number)
            if first >= end or rows[first].number != top or rows[first].cell(left - 1) == "":
                continue
            filling = (rows[first].cell(left - 1),) * (min(right, width) - left + 1)
            self._count_cells(len(filling) * (end - first))
            for place in range(first, end):
                cells = rows[place].cells
                before = cells[: left - 1] + ("",) * (left - 1 - len(cells))
                rows[place] = rows[place]._replace(cells=before + filling + cells[right:])

    def _count_cells(self, more: int) -> None:
        self._cells += more
        if self._cells > MOST_CELLS:
            raise TooLarge(f"it has more than {MOST_CELLS:,} cells")


def _cell(value: object) -> Cell:
    if value is None or value == "":
        return ""
    if type(value) in (int, float):
        # Spreadsheets show 15 digits, which hides the binary error in a sum such as 0.1 + 0.2.
        number = Decimal(f"{value:.15g}")
        return number if number.is_finite() else str(number)
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value.replace(microsecond=0))
    return value if isinstance(value, Uncalculated) else tidy(str(value))
