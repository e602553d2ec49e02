"""From a workbook's tabs to the roster or the award log in one of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaign.rules.refusals import Invalid
from characters.sheets.rules.amount_columns import amount_columns
from characters.sheets.rules.as_above import filled_down, with_points_above
from characters.sheets.rules.award_log import Logged, read_award_log
from characters.sheets.rules.cells import Name, SheetRow, Worksheet
from characters.sheets.rules.columns import Column
from characters.sheets.rules.findings import Findings, row_list
from characters.sheets.rules.header import (
    HEADER_WITHIN_ROWS,
    HeadedRows,
    known_headings,
    split_at_header,
)
from characters.sheets.rules.headings import POINTS, Role
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.layouts import LOG, match_columns
from characters.sheets.rules.log_totals import by_its_totals
from characters.sheets.rules.names import Identities, identify
from characters.sheets.rules.roster import Listed, RosterRow, gather, read_roster
from characters.sheets.rules.totals_rows import without_totals
from characters.sheets.rules.values import CellReader

_HIDDEN_ROWS = {"import": "Import them with the rest", "skip": "Leave them out"}


@dataclass
class Reading:
    tab: str
    columns: list[Column]
    rows: int = 0  # those that were read
    roster: list[Listed] = field(default_factory=list)
    log: list[Logged] = field(default_factory=list)
    characters: Identities = field(default_factory=dict)
    communities: Identities = field(default_factory=dict)

    def has(self, role: Role) -> bool:
        return any(column.role is role for column in self.columns)


def read_sheet(tabs: Sequence[Worksheet], known: KnownNames, findings: Findings) -> Reading:
    """Read what can be read. It is whole only if the findings are then settled."""
    tab = choose_tab(tabs, findings)
    sheet = split_at_header(tab.rows, known)
    layout, columns = match_columns(sheet, known, findings)
    reading, reader = Reading(tab.name, columns), CellReader(columns, sheet.rows, findings)
    sets = amount_columns(columns, sheet.number, findings)
    undecided = any(findings.questions[column.question].answer is None for column in columns)
    if not _has_enough(reader, None if undecided else layout, sheet.number):
        return reading
    if undecided or layout is None:
        return reading
    log = layout == LOG
    rows = [row for row in _shown(sheet.rows, tab, findings) if _fits(row, sheet, reader)]
    rows = without_totals(rows, reader, known, log=log)
    rows = filled_down(with_points_above(rows, reader) if log else rows, reader, log=log)
    if log:
        reading.log = read_award_log(rows, sets, reader, known)
        characters = [each.character for each in reading.log]
        communities = [each.community for each in reading.log if each.community]
        reading.rows = len({each.row for each in reading.log})
    else:
        listed = read_roster(rows, sets, reader, known)
        characters, communities = [each.name for each in listed], _communities_in(listed)
        reading.rows = len(rows)
    # A heading that names nobody known may not be a character at all.
    expected = log or not reader.has(Role.CHARACTER)
    who = identify("character", characters, known.characters, findings, expected=expected)
    where = identify("community", communities, known.communities, findings)
    reading.characters, reading.communities = who, where
    if log:
        reading.log = by_its_totals(reading.log, who, where, reader, known.ladder)
    else:
        reading.roster = gather(listed, who, where, reader)
    if findings.settled and not reading.roster and not reading.log:
        findings.problem("There are no rows under the header.", sheet.number)
    return reading


def choose_tab(tabs: Sequence[Worksheet], findings: Findings) -> Worksheet:
    """By default the first that is visible and has a header."""
    filled = {tab.name: tab for tab in tabs if tab.rows}
    if not filled:
        raise Invalid("file", "There is nothing in this sheet.")
    first = min(filled.values(), key=lambda tab: (tab.hidden, not _has_a_header(tab)))
    if len(filled) == 1 and not first.hidden:
        return first
    options = {name: f"{name} (hidden)" if tab.hidden else name for name, tab in filled.items()}
    default = None if first.hidden else first.name
    return filled[
        findings.ask("tab", "Which tab? Import one at a time.", options, default) or first.name
    ]


def _has_a_header(tab: Worksheet) -> bool:
    top = tab.rows[:HEADER_WITHIN_ROWS]
    return any(known_headings(row.cells) > (len(row.cells) < 3) for row in top if row.cells[1:])


def _has_enough(reader: CellReader, layout: str | None, header: int) -> bool:
    if not reader.has(Role.CHARACTER, Role.POINTS_OF, Role.RANK_OF):
        said = "No column holds the characters' names. Head one “Character”, or choose it."
    elif layout == LOG and not reader.has(*POINTS):
        said = "No column holds the points. Head one “Points”, or choose it."
    else:
        return True
    reader.findings.problem(said, header)
    return False


def _shown(rows: list[SheetRow], tab: Worksheet, findings: Findings) -> list[SheetRow]:
    """A filter hides rows that still count, so hidden rows go in unless the GM says otherwise."""
    hidden = [row.number for row in rows if row.number in tab.hidden_rows]
    if not hidden:
        return rows
    kept = findings.ask("hidden-rows", "What of the hidden rows?", _HIDDEN_ROWS, "import") != "skip"
    fate = "imported with the rest" if kept else "left out"
    findings.note(f"Hidden in the sheet, and {fate}: {row_list(hidden, most=50)}.")
    return [row for row in rows if kept or row.number not in tab.hidden_rows]


def _fits(row: SheetRow, sheet: HeadedRows, reader: CellReader) -> bool:
    """A cell past the header is the mark of a separator, as in 1,200, left out of quotes."""
    for column in reader.columns:
        stray = column.index not in sheet.headings and reader.filled(row, column)
        if stray and column.role is Role.IGNORE:
            reader.wrong(
                row,
                column,
                "has no heading. If a separator has split a cell, put that cell in quotes; "
                "if not, give the column a heading.",
            )
            return False
    return True


def _communities_in(rows: Sequence[RosterRow]) -> list[Name]:
    named = []
    for row in rows:
        named += [row.traits.get(Role.MEMBER_OF), row.traits.get(Role.COVER), row.community]
        named += [balance.community for balance in row.balances]
    return [name for name in named if name]
