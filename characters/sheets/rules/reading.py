"""From a workbook's tabs to the roster or the award log in one of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from campaign.rules.refusals import Invalid
from characters.sheets.rules.award_log import Logged, read_award_log
from characters.sheets.rules.cells import SheetRow, Worksheet
from characters.sheets.rules.columns import Column, Role, find_header, known_headings
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.roster import Listed, read_roster
from characters.sheets.rules.table import Name, Table

Tabs = Sequence[Worksheet]

LAYOUTS = {"roster": "A roster: where everyone stands", "log": "An award log: points to add"}


@dataclass(frozen=True)
class Reading:
    columns: list[Column]
    roster: list[Listed] = field(default_factory=list)
    log: list[Logged] = field(default_factory=list)

    def characters(self) -> list[Name]:
        return [each.name for each in self.roster] + [each.character for each in self.log]

    def communities(self) -> list[Name]:
        named = [each.community for each in self.log]
        for listed in self.roster:
            named += [listed.member_of, listed.cover]
            named += [balance.community for balance in listed.balances.values()]
        return [name for name in named if name]


def read_sheet(tabs: Tabs, communities: Collection[str], findings: Findings) -> Reading:
    """Read what can be read. It is whole only if the findings are then settled."""
    table = Table(_choose_tab(tabs, findings), communities, findings)
    reading = Reading(table.columns)
    layout = findings.ask("layout", "What is this sheet?", LAYOUTS, _layout_of(table))
    if not table.has(Role.CHARACTER):
        findings.problem(
            "No column holds the characters' names. Head one “Character”, or choose it.",
            table.header.number,
        )
    elif layout == "roster":
        reading.roster.extend(read_roster(table))
    elif layout == "log" and table.has(Role.POINTS, Role.POINTS_THERE):
        reading.log.extend(read_award_log(table))
    elif layout == "log":
        findings.problem(
            "No column holds the points. Head one “Points”, or choose it.", table.header.number
        )
    if findings.settled and not reading.roster and not reading.log:
        findings.problem("There are no rows under the header.", table.header.number)
    return reading


def _choose_tab(tabs: Tabs, findings: Findings) -> Sequence[SheetRow]:
    filled = {tab.name: tab.rows for tab in sorted(tabs, key=lambda t: t.hidden) if tab.rows}
    if not filled:
        raise Invalid("file", "There is nothing in this sheet.")
    headed = (n for n, rows in filled.items() if known_headings(rows[find_header(rows)].cells) > 1)
    first = next(headed, next(iter(filled)))
    if len(filled) == 1:
        return filled[first]
    options = {name: name for name in filled}
    return filled[findings.ask("tab", "Which tab? Import one at a time.", options, first) or first]


def _layout_of(table: Table) -> str | None:
    """Names and points alone could be balances or awards, so that is left to the GM."""
    ranked = table.has(Role.RANK, Role.RANK_THERE)
    scored = table.has(Role.POINTS, Role.POINTS_THERE)
    if table.has(Role.DAY):
        return None if ranked else "log"
    if ranked or not scored or table.has(Role.CHARISMA):
        return "roster"
    return "log" if table.has(Role.REASON) and not table.has(Role.KIND) else None
