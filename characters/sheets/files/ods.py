"""OpenDocument spreadsheets, streamed so that repeats are counted before they are made."""

from collections.abc import Iterator
from datetime import datetime
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from characters.sheets.files.grid import MOST_COLUMNS, Grid, Merged
from characters.sheets.rules.cells import Uncalculated

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{space}:1.0}}"
    for space in ("office", "style", "table", "text")
)
_SPACES = {f"{TEXT}s", f"{TEXT}tab", f"{TEXT}line-break"}


def read_ods(content: IO[bytes]) -> Grid:
    grid, number = Grid(), 1
    hiding_styles: set[str] = set()
    merged: list[Merged] = []
    for edge, element in iterparse(content, ("start", "end")):
        if edge == "start":
            if element.tag == f"{TABLE}table":
                hidden = element.get(f"{TABLE}style-name") in hiding_styles
                grid.start_tab(element.get(f"{TABLE}name", ""), hidden=hidden)
                number, merged = 1, []
        elif element.tag == f"{STYLE}style":
            if any(each.get(f"{TABLE}display") == "false" for each in element):
                hiding_styles.add(element.attrib[f"{STYLE}name"])
        elif element.tag == f"{TABLE}table-row":
            times = _count(element, "rows-repeated")
            hidden = element.get(f"{TABLE}visibility", "visible") != "visible"
            grid.add(number, _values(element), times=times, hidden=hidden)
            merged += _merged_from(element, number)
            number += times
            element.clear()
        elif element.tag == f"{TABLE}table":
            grid.fill(merged)
    return grid


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{TABLE}number-{what}", 1)), 1)


def _merged_from(row: Element, number: int) -> Iterator[Merged]:
    left = 1
    for cell in row:
        across, down = _count(cell, "columns-spanned"), _count(cell, "rows-spanned")
        if across * down > 1:
            yield Merged(left, number, left + across - 1, number + down - 1)
        left += _count(cell, "columns-repeated")


def _values(row: Element) -> Iterator[object]:
    """Blanks are made only before a value, and no run is made longer than the limit needs."""
    blanks = width = 0
    for cell in row:
        value, times = _value(cell), _count(cell, "columns-repeated")
        if value == "":
            blanks += times
        elif width <= MOST_COLUMNS:
            yield from [""] * min(blanks, MOST_COLUMNS) + [value] * min(times, MOST_COLUMNS + 1)
            blanks, width = 0, width + blanks + times


def _value(cell: Element) -> object:
    match cell.get(f"{OFFICE}value-type"):
        case "float" | "currency":
            return float(cell.attrib[f"{OFFICE}value"])
        case "date":
            return datetime.fromisoformat(cell.attrib[f"{OFFICE}date-value"])
        case "boolean":
            return cell.attrib[f"{OFFICE}boolean-value"]
        case None if (formula := cell.get(f"{TABLE}formula")) and cell.find(f"{TEXT}p") is None:
            return Uncalculated(formula.removeprefix("of:"))
    for space in cell.iter():
        if space.tag in _SPACES:
            space.text = " "
    # Only the cell's own paragraphs: a comment on it has paragraphs too.
    return " ".join("".join(line.itertext()) for line in cell.findall(f"{TEXT}p"))
