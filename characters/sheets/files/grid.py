"""Collecting a file's rows, within the limits."""

from collections.abc import Iterable
from decimal import Decimal

from campaign.rules.refusals import Invalid
from characters.sheets.rules.cells import Cell, Row, tidy

MOST_ROWS = 25_000
MOST_COLUMNS = 200
MOST_CELLS = 500_000
# Where spreadsheet programs end a tab. Blank rows count towards this alone.
LAST_ROW = 2**20


class TooLarge(Invalid):
    def __init__(self, excess: str) -> None:
        super().__init__("file", f"This sheet is too large: {excess}. Split it into smaller ones.")


class Grid:
    """The rows of every tab that are not blank. The limits are for all the tabs together."""

    def __init__(self) -> None:
        self.tabs: dict[str, list[Row]] = {}
        self._rows = self._cells = 0

    def add(self, tab: str, number: int, values: Iterable[object], times: int = 1) -> None:
        cells = [_cell(value) for value in values]
        while cells and cells[-1] == "":
            cells.pop()
        # A rule of dashes, or the fence around a paste from a chat, is as good as blank.
        if not any(str(cell).strip("-=:`") for cell in cells):
            return
        self._rows += times
        self._cells += times * len(cells)
        if len(cells) > MOST_COLUMNS:
            raise TooLarge(f"row {number:,} has more than {MOST_COLUMNS} columns")
        if self._rows > MOST_ROWS:
            raise TooLarge(f"it has more than {MOST_ROWS:,} rows")
        if self._cells > MOST_CELLS:
            raise TooLarge(f"it has more than {MOST_CELLS:,} cells")
        rows = self.tabs.setdefault(tab, [])
        rows.extend(Row(number + repeat, tuple(cells)) for repeat in range(times))


def _cell(value: object) -> Cell:
    if type(value) in (int, float):
        # Spreadsheets show 15 digits, which hides the binary error in a sum such as 0.1 + 0.2.
        number = Decimal(f"{value:.15g}")
        return number if number.is_finite() else str(number)
    return "" if value is None else tidy(str(value))
