"""Telling columns of numbers apart: a change, a loss, a balance or a running total."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from campaign.rules.points import Hundredths
from characters.rules.ladder import Ladder
from characters.sheets.rules.cells import SheetRow, is_ditto, is_total, name_key, words
from characters.sheets.rules.columns import Column
from characters.sheets.rules.contents import Content
from characters.sheets.rules.headings import Measure, Role
from characters.sheets.rules.numbers import roughly
from characters.sheets.rules.running_totals import Check, Movement, check_totals

Guesses = dict[Column, Role | None]  # None is for the GM to say

_SAMPLE = 300
_MOST_WEIGHED = 5
_BALANCES = (Measure.CURRENT, Measure.TOTAL)
# How like a change, and how like the points in a box, each heading is. Less is more so.
_AS_CHANGE = {Measure.CHANGE: 0, Measure.POINTS: 1, Measure.STANDING: 1}
_AS_BOX = {Measure.CURRENT: 0, Measure.POINTS: 1, Measure.STANDING: 2, Measure.TOTAL: 3}


@dataclass(frozen=True)
class Sample:
    """A sheet's first rows, with the columns that say whose ledger each row is in."""

    all_rows: Sequence[SheetRow]
    whose: tuple[Column | None, Column | None]
    ladder: Ladder

    @cached_property
    def rows(self) -> list[tuple[tuple[str, str], SheetRow]]:
        found, ledger = [], ["", ""]
        for row in self.all_rows[:_SAMPLE]:
            if any(isinstance(cell, str) and is_total(cell) for cell in row.cells):
                continue
            for place, column in enumerate(self.whose):
                if column and (cell := row.cell(column.index)) != "" and not is_ditto(cell):
                    ledger[place] = name_key(str(cell))
            found.append(((ledger[0], ledger[1]), row))
        return found

    @property
    def repeats(self) -> bool:
        """Some ledger has two rows, as it could not in a roster."""
        return len({ledger for ledger, _ in self.rows}) < len(self.rows)

    def values(self, column: Column) -> list[Hundredths | None]:
        numbers = (roughly(row.cell(column.index)) for _, row in self.rows)
        return [None if number is None else int(number * 100) for number in numbers]

    def net(self, gains: Column, losses: Sequence[Column]) -> list[Hundredths]:
        columns = zip(self.values(gains), *map(self.values, losses), strict=True)
        return [(gain or 0) - sum(abs(each or 0) for each in lost) for gain, *lost in columns]

    def check(self, changes: Sequence[Hundredths], total: Column) -> Check:
        rows = zip(self.rows, changes, self.values(total), strict=True)
        return check_totals(
            [Movement(*row[0], change, kept) for row, change, kept in rows], self.ladder
        )

    def goes_past_first(self, ranks: Column) -> bool:
        said = {words(row.cell(ranks.index)).removeprefix("rank ") for _, row in self.rows}
        return bool(said - {"", "0", "1", "i"}) or len(self.all_rows) > _SAMPLE

    def climbs(self, column: Column) -> bool:
        """Its numbers mostly rise down each ledger, as totals do and awards do not."""
        last: dict[tuple[str, str], Hundredths] = {}
        rises = []
        for (ledger, _), value in zip(self.rows, self.values(column), strict=True):
            if value is not None:
                rises += [value > last[ledger]] if ledger in last else []
                last[ledger] = value
        return len(rises) > 1 and 3 * sum(rises) >= 2 * len(rises)


def in_roster(columns: Sequence[Column], *, ranked: bool) -> Guesses:
    """Of the columns about one subject, the one that holds the points in the box."""
    guesses: Guesses = dict.fromkeys(columns, Role.IGNORE)
    headed = [c for c in columns if c.measure and c.measure is not Measure.LOSS]
    likeness = {c: _AS_BOX.get(c.measure, 4) for c in headed if c.measure}
    best = [column for column in headed if likeness[column] == min(likeness.values())]
    # Beside a bought rank, a total may be what is in the box or all that was ever earned.
    sure = len(best) == 1 and not (ranked and best[0].measure is Measure.TOTAL)
    return guesses | dict.fromkeys(best, Role.POINTS if sure else None)


def in_log(columns: Sequence[Column], sample: Sample) -> Guesses:
    """Of the columns about one subject: the change, the losses and the running total."""
    losses = [column for column in columns if column.measure is Measure.LOSS]
    rest = [column for column in columns if column not in losses]
    guesses: Guesses = {c: Role.LOST if c in losses else Role.IGNORE for c in columns}
    # `Net`, beside gains and losses, says nothing more.
    for gains, net in permutations(rest[:_MOST_WEIGHED] if losses else (), 2):
        if sample.net(gains, losses) == sample.net(net, ()) != sample.net(gains, ()):
            rest = [column for column in rest if column != net]
    found = _by_numbers(rest, losses, sample)
    changes = [c for c in rest if c.measure in _AS_CHANGE and c not in found]
    if not found:
        found = _by_headings(rest, changes, losses, sample)
    elif any(column.measure is Measure.CHANGE for column in changes):
        found |= {column: None for column in changes if column.measure is Measure.CHANGE}
    for change in [column for column, role in found.items() if role is Role.POINTS]:
        # Numbers that stand where the change is nothing may well be the losses.
        idle = [not points for points in sample.net(change, losses)]
        for other in (c for c in rest if not c.measure and c not in found):
            given = [gap for gap, value in zip(idle, sample.values(other), strict=True) if value]
            found |= {other: None} if given and all(given) else {}
    return guesses | found


def _by_numbers(columns: Sequence[Column], losses: Sequence[Column], sample: Sample) -> Guesses:
    weighed = sorted(columns, key=lambda column: not column.measure)[:_MOST_WEIGHED]
    checks = {
        (change, total): sample.check(sample.net(change, losses), total)
        for change, total in permutations(weighed, 2)
    }
    holding = [pair for pair, check in checks.items() if check.holds]
    if not holding:
        return {}
    change, total = max(holding, key=lambda pair: checks[pair].agreed)
    # One sum can come right by chance, which is too little to overrule a heading.
    against = change.measure in _BALANCES or total.measure is Measure.CHANGE or not change.measure
    if against and checks[change, total].agreed < 2 and checks[change, total].expected:
        return {change: None, total: None}
    return {change: Role.POINTS, total: Role.TOTAL}


def _by_headings(
    columns: Sequence[Column], changes: Sequence[Column], losses: Sequence[Column], sample: Sample
) -> Guesses:
    totals = [column for column in columns if column.measure in _BALANCES]
    changes = [c for c in changes if c.content is not Content.NOTHING] or changes
    if not changes:
        return dict.fromkeys(totals, None)
    change, *others = sorted(
        changes, key=lambda column: _AS_CHANGE[column.measure or Measure.POINTS]
    )
    if not others and not totals and change.measure is Measure.STANDING and sample.climbs(change):
        return {change: None}
    if others:
        # With no second row in any ledger, a total is the same as its change.
        same = sample.net(change, losses) == sample.net(others[0], ())
        headed = (change.measure, others[0].measure) == (Measure.CHANGE, Measure.STANDING)
        if others[1:] or not (same or headed):
            return dict.fromkeys(changes, None)
        totals = others
    return {change: Role.POINTS, totals[0]: Role.TOTAL} if totals else {change: Role.POINTS}
