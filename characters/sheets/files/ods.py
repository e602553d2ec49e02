"""OpenDocument spreadsheets, streamed so that repeats are counted before they are made."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from characters.sheets.files.grid import MOST_COLUMNS, Grid

OFFICE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{space}:1.0}}"
    for space in ("office", "table", "text")
)
_SPACES = {f"{TEXT}s", f"{TEXT}tab", f"{TEXT}line-break"}


def read_ods(content: IO[bytes]) -> Grid:
    grid, tab, number = Grid(), "", 1
    for edge, element in iterparse(content, ("start", "end")):
        if edge == "start" and element.tag == f"{TABLE}table":
            tab, number = element.get(f"{TABLE}name", ""), 1
        elif edge == "end" and element.tag == f"{TABLE}table-row":
            times = _repeats(element, "rows")
            grid.add(tab, number, _values(element), times)
            number += times
            element.clear()
    return grid


def _repeats(element: Element, what: str) -> int:
    return max(int(element.get(f"{TABLE}number-{what}-repeated", 1)), 1)


def _values(row: Element) -> Iterator[object]:
    """Blanks are made only before a value, and no run is made longer than the limit needs."""
    blanks = width = 0
    for cell in row:
        value, times = _value(cell), _repeats(cell, "columns")
        if value == "":
            blanks += times
        elif width <= MOST_COLUMNS:
            yield from [""] * min(blanks, MOST_COLUMNS) + [value] * min(times, MOST_COLUMNS + 1)
            blanks, width = 0, width + blanks + times


def _value(cell: Element) -> object:
    if cell.get(f"{OFFICE}value-type") in ("float", "currency"):
        return float(cell.attrib[f"{OFFICE}value"])
    for space in cell.iter():
        if space.tag in _SPACES:
            space.text = " "
    # Only the cell's own paragraphs: a comment on it has paragraphs too.
    return " ".join("".join(line.itertext()) for line in cell.findall(f"{TEXT}p"))
