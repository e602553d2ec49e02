"""Excel workbooks."""

from contextlib import closing
from typing import IO

from openpyxl import load_workbook

from characters.sheets.files.grid import LAST_ROW, MOST_CELLS, Grid, TooLarge


def read_xlsx(file: IO[bytes]) -> Grid:
    """A formula gives the value that it had when the file was saved."""
    grid, spanned = Grid(), 0
    with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
        for tab in book.worksheets:
            # Some programs state a tab's size wrongly, and rows would be cut or padded to it.
            tab.reset_dimensions()
            for number, values in enumerate(tab.iter_rows(values_only=True), 1):
                spanned += len(values) or 1
                if spanned > LAST_ROW + 2 * MOST_CELLS:
                    raise TooLarge(f"it spans more than {MOST_CELLS:,} cells")
                if values:
                    grid.add(tab.title, number, values)
    return grid
