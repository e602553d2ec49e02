"""Rows that only add up other rows."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from characters.sheets.rules.cells import TOTAL, Cell, SheetRow, is_ditto, words
from characters.sheets.rules.contents import Content, content_of_cell
from characters.sheets.rules.findings import row_list
from characters.sheets.rules.headings import POINTS, WHEN, Role, is_heading
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.numbers import roughly
from characters.sheets.rules.values import NUMERIC, CellReader

_NAMING = (Role.CHARACTER, Role.COMMUNITY, Role.MEMBER_OF, *WHEN)
_BARE = {"totals": "They are totals: leave them out", "awards": "They are awards"}


def without_totals(
    rows: Sequence[SheetRow], reader: CellReader, known: KnownNames, *, log: bool
) -> list[SheetRow]:
    """A totals row says that it is one, or holds little else than a sum of the rows above it."""
    judge, totals, doubtful = _Judge(reader, known, log=log), set(), []
    for row in rows:
        verdict = judge.is_totals(row)
        if verdict:
            totals.add(row.number)
        elif verdict is None:
            doubtful.append(row.number)
        else:
            judge.count(row)
    if judge.bare_sums:  # so this sheet leaves its subtotals bare, even those of one row
        totals.update(judge.lone_sums)
    if doubtful := [number for number in doubtful if number not in totals]:
        question = f"What are the points in {row_list(doubtful)}, which little else explains?"
        if reader.findings.ask("bare-points", question, _BARE) != "awards":
            totals.update(doubtful)
    for number in sorted(totals):
        reader.findings.note("This is a totals row, and is left out.", number)
    return [row for row in rows if row.number not in totals]


class _Judge:
    def __init__(self, reader: CellReader, known: KnownNames, *, log: bool) -> None:
        self.known, self.log, self.who = known, log, reader.column(Role.CHARACTER)
        columns = reader.columns
        self.amounts = [c.index for c in columns if c.role in POINTS and c.role is not Role.TOTAL]
        self.naming = [c.index for c in columns if c.role in _NAMING]
        unread = [c for c in columns if (c.role, c.content) == (Role.IGNORE, Content.NUMBERS)]
        self.others = [
            c.index for c in columns if c.role not in NUMERIC and c not in (self.who, *unread)
        ]
        self.explained = reader.has(Role.COMMUNITY, Role.MEMBER_OF, Role.REASON, *WHEN)
        self.last_name: Cell = ""
        self.names: set[Cell] = set()
        self.lone_sums: list[int] = []  # bare rows that are the sum of just the row above
        self.bare_sums = 0
        self.sum, self.counted = Decimal(), 0
        self.sums = {self.sum: 0}  # each sum so far, and how many rows had made it
        self.worth, self.label = cache(roughly), cache(self._label)

    def count(self, row: SheetRow) -> None:
        self.sum, self.counted = self.sum + self._amount(row), self.counted + 1
        self.sums.setdefault(self.sum, self.counted)
        self.last_name = self._name(row) or self.last_name
        self.names.add(self.last_name)

    def is_totals(self, row: SheetRow) -> bool | None:
        """None if it could be either."""
        if any(self._sums_up(row.cell(index)) for index in self.naming):
            return True
        name, said = self._name(row), [c for index in self.others if (c := row.cell(index)) != ""]
        labelled = any(self.label(cell) for cell in said)
        if labelled and (name == "" or len(said) == 1):
            return True
        rows_summed = self.counted - self.sums.get(self.sum - self._amount(row), self.counted)
        carries_on = name == self.last_name
        if labelled:
            return (carries_on and rows_summed > 0) or (None if name in self.names else False)
        cells = [row.cell(index) for index in self.amounts]
        if said or any(map(is_ditto, cells)) or all(cell == "" for cell in cells):
            return False
        if name == "" and (self.who or self.explained):
            self.bare_sums += rows_summed > 1
            self.lone_sums += [row.number] if rows_summed == 1 else []
            return rows_summed > 1 or not self.log or None
        return None if self.log and self.explained and rows_summed > 1 and carries_on else False

    def _sums_up(self, cell: Cell) -> bool:
        """In a column of names, `Spring total` is a label too, but `Sum Dax` is a name."""
        label = self.label(cell)
        if label is not False:
            return bool(label)
        return "total" in words(cell) or TOTAL.sub("", words(cell)).strip() == words(self.last_name)

    def _name(self, row: SheetRow) -> Cell:
        return row.cell(self.who.index) if self.who else ""

    def _amount(self, row: SheetRow) -> Decimal:
        return sum(filter(None, (self.worth(row.cell(i)) for i in self.amounts)), Decimal())

    def _label(self, cell: Cell) -> bool | None:
        """True for `Total` or `Total for Mara`, False for `Total recall`, else None."""
        said, known = words(cell), self.known
        if not TOTAL.search(said) or said in known.called | known.communities.spellings:
            return None
        rest = TOTAL.sub("", said).strip()
        return not rest or is_heading(rest) or content_of_cell(rest, known) is not Content.TEXT
