"""Finding the header, and the headings that stand above it or between the rows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from characters.sheets.rules.cells import Cell, SheetRow, words
from characters.sheets.rules.contents import Content, content_of_cell
from characters.sheets.rules.headings import (
    LONGEST_HEADING,
    Role,
    is_heading,
    measure_of,
    suggested,
)
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.numbers import meanings

HEADER_WITHIN_ROWS = 30
BETWEEN_THE_ROWS = "Headings between rows"

_LABELS = {
    *(Content.GAME_DAYS, Content.GAME_NIGHTS, Content.DATES),
    *(Content.COMMUNITIES, Content.CHARACTERS),
}


@dataclass(frozen=True)
class HeadedRows:
    number: int  # of the header's row, or of the first row if there is no header
    headings: dict[int, str]  # by column. A column past the header's end has none
    rows: list[SheetRow]


def known_headings(cells: Iterable[Cell]) -> int:
    """How much a row looks like a header."""
    return sum(map(is_heading, set(cells)))


def split_at_header(rows: Sequence[SheetRow], known: KnownNames) -> HeadedRows:
    place = _find_header(rows[:HEADER_WITHIN_ROWS])
    if place is None:
        width = max(len(row.cells) for row in rows)
        return HeadedRows(rows[0].number, dict.fromkeys(range(width), ""), list(rows))
    header, above = rows[place], rows[place - 1] if place else SheetRow(0, ())
    repeats = {tuple(map(words, header.cells))}
    first = words(header.cells[-1])
    body = [
        row
        for row in rows[place + 1 :]
        if len(row.cells) != len(header.cells)
        or words(row.cells[-1]) != first
        or tuple(map(words, row.cells)) not in repeats
    ]
    headings = _headings(header, above, known)
    return _with_labels(HeadedRows(header.number, headings, body), above, known)


def _find_header(top: Sequence[SheetRow]) -> int | None:
    """The first row with the most headings, or else the widest of those with no number."""
    scores = [known_headings(row.cells) for row in top]
    if max(scores) > 1:
        place = scores.index(max(scores))
        below = {cell for row in top[place + 1 : place + 2] for cell in row.cells} - {""}
        second_row = len(below) > 1 and all(is_heading(c) and measure_of(str(c)) for c in below)
        return place + second_row
    counts = [any(map(meanings, row.cells)) for row in top]
    widths = [len(row.cells) if len(set(row.cells)) > 1 else 1 for row in top]
    place = max(range(len(top)), key=lambda place: (not counts[place], widths[place]))
    data_above = any(counts[each] and widths[each] >= widths[place] for each in range(place + 1))
    return None if data_above else place


def _headings(header: SheetRow, above: SheetRow, known: KnownNames) -> dict[int, str]:
    """`Rank` and `Points` belong to the name above them, and a blank takes the heading above."""
    times = Counter(map(words, header.cells))
    several = len(set(above.cells) - {""}) > 1
    headings, group = {}, ""
    for index in range(max(len(header.cells), len(above.cells) if several else 0)):
        heading, group = str(header.cell(index))[:LONGEST_HEADING], str(above.cell(index)) or group
        named = several and words(group) in known.communities.spellings | known.called
        if measure_of(heading) and group and (named or (several and times[words(heading)] > 1)):
            heading = f"{group} {heading}"
        headings[index] = (heading or (str(above.cell(index)) if several else ""))[:LONGEST_HEADING]
    return headings


def _with_labels(sheet: HeadedRows, title: SheetRow, known: KnownNames) -> HeadedRows:
    """A row that is only `Session 3` or `Haven` speaks for the rows under it."""
    labels = {
        row.number: label
        for row, following in zip(sheet.rows, sheet.rows[1:], strict=False)
        if (label := _label(row, following, sheet.headings, known))
    }
    if not labels:
        return sheet
    width = max(len(sheet.headings), *(len(row.cells) for row in sheet.rows))
    columns: dict[Content, int] = {}
    current: dict[int, Cell] = {}
    for _, content, index in labels.values():
        if index is None:
            columns.setdefault(content, width + len(columns))
    if (first := _label(title, title, {}, known)) and first[1] in columns:
        current[columns[first[1]]] = first[0]
    rows: list[SheetRow] = []
    once: dict[int, Cell] = {}
    for row in sheet.rows:
        if row.number in labels:
            text, content, index = labels[row.number]
            if index is None:
                current[columns[content]] = text
            else:
                once[index] = text
            continue
        given, once = current | once, {}
        size = max([len(row.cells), *(index + 1 for index in given)])
        cells = (row.cell(index) or given.get(index, row.cell(index)) for index in range(size))
        rows.append(SheetRow(row.number, tuple(cells)))
    added = dict.fromkeys(columns.values(), BETWEEN_THE_ROWS)
    return HeadedRows(sheet.number, sheet.headings | added, rows)


def _label(
    row: SheetRow, following: SheetRow, headings: dict[int, str], known: KnownNames
) -> tuple[Cell, Content, int | None] | None:
    """Its text, what that is, and its column if the next row leaves that column to it."""
    said = set(row.cells) - {""}
    if len(said) != 1 or (content := content_of_cell(text := said.pop(), known)) not in _LABELS:
        return None
    index = row.cells.index(text)
    if following.cell(index) == "" and row.cells.count(text) == 1:
        return text, content, index
    roles = suggested(headings.get(index, ""))
    listed = content is Content.CHARACTERS and (Role.CHARACTER in roles or not roles)
    return None if listed and row.cells.count(text) == 1 else (text, content, None)
