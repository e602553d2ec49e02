"""Excel workbooks."""

from contextlib import closing
from typing import IO, Any
from xml.etree.ElementTree import Element

from openpyxl import load_workbook
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from characters.sheets.files.grid import LAST_ROW, MOST_CELLS, Grid, Merged, TooLarge
from characters.sheets.rules.cells import Uncalculated

# Strict OOXML says the same under other names, of which openpyxl knows only the usual ones.
_USUAL_NAMES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": (
        b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    ),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}


class _TabParser(WorkSheetParser):  # type: ignore[misc]
    """What openpyxl's read-only tabs run on. They drop hidden rows' marks and merged ranges.

    This is the only use of its internals, which may change in a feature release.
    """

    def __init__(self, tab: Any) -> None:
        super().__init__(
            tab._get_source(),
            tab._shared_strings,
            data_only=True,
            epoch=tab.parent.epoch,
            date_formats=tab.parent._date_formats,
        )

    def parse_cell(self, element: Element) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        # A formula that came to empty text has no value either, but is marked as text.
        unsaved = cell["value"] is None and element.get("t") != "str"
        if unsaved and (formula := element.findtext(FORMULA_TAG)) is not None:
            cell["value"] = Uncalculated(f"={formula}")
        return cell


def without_strict_names(part: bytes) -> bytes:
    for strict, usual in _USUAL_NAMES.items():
        part = part.replace(strict, usual)
    return part


def read_xlsx(file: IO[bytes]) -> Grid:
    """A formula gives the value that it had when the file was saved."""
    grid, spanned = Grid(), 0
    with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
        for tab in book.worksheets:
            grid.start_tab(tab.title, hidden=tab.sheet_state != "visible")
            parser = _TabParser(tab)
            for number, cells in parser.parse():
                held = {
                    cell["column"]: cell["value"] for cell in cells if cell["value"] is not None
                }
                width = max(held, default=0)
                spanned += width
                if number > LAST_ROW or spanned > 2 * MOST_CELLS:
                    raise TooLarge(f"it spans more than {MOST_CELLS:,} cells")
                hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
                grid.add(number, map(held.get, range(1, width + 1)), hidden=hidden)
            ranges = parser.merged_cells.mergeCell if parser.merged_cells else ()
            grid.fill([Merged(*each.bounds) for each in ranges])
    return grid
