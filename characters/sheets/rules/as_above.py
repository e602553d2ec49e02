"""A ditto mark means "as above", and so may a blank."""

from collections.abc import Iterator, Sequence

from characters.sheets.rules.cells import Cell, SheetRow, is_ditto
from characters.sheets.rules.columns import Column
from characters.sheets.rules.findings import row_list
from characters.sheets.rules.headings import POINTS, RANKS, WHEN, Role, is_notes
from characters.sheets.rules.numbers import roughly
from characters.sheets.rules.values import CellReader

_QUESTION = "What does a blank cell mean?"
_BLANKS = {"above": "The same as above", "nothing": "Nothing: a blank community is their own"}
_BLANK_POINTS = {"above": "The same as the row above", "none": "None: leave those rows out"}


def filled_down(rows: Sequence[SheetRow], reader: CellReader, *, log: bool) -> list[SheetRow]:
    findings, read = reader.findings, [c for c in reader.columns if c.role is not Role.IGNORE]
    community = reader.column(Role.COMMUNITY) or (reader.column(Role.MEMBER_OF) if log else None)
    if rows and community and rows[0].cell(community.index) == "":
        community = None  # with nothing above the first, this sheet's blanks mean something else
    above: dict[int, Cell] = {}
    filled, inherited = [], []
    for row in rows:
        taken = [column for column in read if is_ditto(row.cell(column.index))]
        for column in taken:
            if column.index not in above:
                reader.wrong(row, column, "means “as above”, but there is nothing above it.")
        gaps = _in_log(row, reader, community, above) if log else _in_roster(row, reader, community)
        blanks = [column for column in gaps if column.index in above]
        if blanks and findings.ask("blanks", _QUESTION, _BLANKS, "above") == "above":
            taken += blanks
            inherited += [row.number] if community in blanks else []
        if taken:
            given = {column.index: above.get(column.index, "") for column in taken}
            size = max(len(row.cells), max(given) + 1)
            row = SheetRow(row.number, tuple(given.get(i, row.cell(i)) for i in range(size)))
        above |= {c.index: cell for c in read if (cell := row.cell(c.index)) != ""}
        filled.append(row)
    if inherited and community and "blanks" not in findings.answers:
        said = f"The blank in {row_list(inherited)} is read as the community above it."
        findings.note(said, column=community.letter)
    return filled


def with_points_above(rows: Sequence[SheetRow], reader: CellReader) -> list[SheetRow]:
    """A name alone, under an award, may have had the same points or none."""
    who, points = reader.column(Role.CHARACTER), [c for c in reader.columns if c.role in POINTS]
    if who is None or len(reader.columns) < 3:
        return list(rows)
    alone = [r.number for r in rows[1:] if r.cells == (*[""] * who.index, r.cell(who.index))]
    if not alone:
        return list(rows)
    question = f"There is only a name in {row_list(alone)}. What are the points?"
    answer = reader.findings.ask("blank-points", question, _BLANK_POINTS)
    found, bare = [rows[0]], set(alone)
    for row in rows[1:]:
        if row.number not in bare:
            found.append(row)
        elif answer == "above":
            given = {c.index: found[-1].cell(c.index) for c in points if c.role is not Role.TOTAL}
            cells = (given.get(i, row.cell(i)) for i in range(max([who.index, *given]) + 1))
            found.append(SheetRow(row.number, tuple(cells)))
    return found


def _blank(row: SheetRow, *columns: Column | None) -> list[Column]:
    return [column for column in columns if column and row.cell(column.index) == ""]


def _in_log(
    row: SheetRow, reader: CellReader, community: Column | None, above: dict[int, Cell]
) -> Iterator[Column]:
    when = [column for role in WHEN if (column := reader.column(role))]
    scored = any(reader.filled(row, c) for c in reader.columns if c.role in POINTS)
    blanks = _blank(row, *when, community, reader.column(Role.CHARACTER) if scored else None)
    yield from blanks
    # A reason is not carried into another day, and notes only down a row that is carried on.
    for reason in _blank(row, reader.column(Role.REASON)):
        cells = {column.index: row.cell(column.index) for column in when}
        same_time = all(c == "" or is_ditto(c) or c == above.get(i) for i, c in cells.items())
        if blanks or (same_time and not is_notes(reason.heading)):
            yield reason


def _in_roster(row: SheetRow, reader: CellReader, community: Column | None) -> Iterator[Column]:
    who = reader.column(Role.CHARACTER)
    if not any(reader.filled(row, reader.column(role)) for role in (Role.KIND, Role.CHARISMA)):
        yield from _blank(row, who)
    if community and not reader.has(Role.MEMBER_OF):
        # A wanderer has no community, and no points and no rank above the first.
        least = {c.index: int(c.role in RANKS) for c in reader.columns if c.role in RANKS + POINTS}
        held = any((roughly(row.cell(index)) or 0) > most for index, most in least.items())
        if held or (who and community.index < who.index):
            yield from _blank(row, community)
