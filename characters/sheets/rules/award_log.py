"""An award log: who got how many points, from whom, when and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaign.rules import limits
from campaign.rules.points import Hundredths
from characters.sheets.rules.amount_columns import AmountColumns
from characters.sheets.rules.cells import Name, SheetRow
from characters.sheets.rules.columns import Column
from characters.sheets.rules.contents import SIGNS, YES_OR_NO, keyword
from characters.sheets.rules.groups import Groups
from characters.sheets.rules.headings import Role
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.recipients import Recipients
from characters.sheets.rules.times import When, in_order_of_time
from characters.sheets.rules.values import CellReader

MOST_AWARDS = 100_000

_LONGEST_REASON = limits.NOTE_LENGTH - 3 * limits.NAME_LENGTH  # its date is added to it


@dataclass(frozen=True, slots=True)
class Logged:
    """With no day it is today's; with no community it is from the character's own."""

    row: int
    when: When
    character: Name
    community: Name | None
    points: Hundredths
    reason: str
    gm_note: str = ""
    to_party: bool = False
    opens_at_rank: int | None = None  # Renown's own ledgers have opening balances too
    total: Hundredths | None = None
    total_column: Column | None = None


def read_award_log(
    rows: Sequence[SheetRow], sets: Sequence[AmountColumns], reader: CellReader, known: KnownNames
) -> list[Logged]:
    """In order of time."""
    rows = [row for row in rows if _awards_something(row, sets, reader)]
    recipients = Recipients(rows, reader, known, log=True)
    givers = Groups(known.communities.spellings, reader.findings, asking=False)
    # In a log, `Alliance` is who gave the points.
    source = reader.column(Role.COMMUNITY) or reader.column(Role.MEMBER_OF)
    log: list[Logged] = []
    for row, when in in_order_of_time(rows, reader):
        written, giver = recipients.written_in(row), reader.name(row, source)
        reason = reader.text(row, reader.column(Role.REASON), _LONGEST_REASON) or ""
        note = reader.text(row, reader.column(Role.GM_NOTE), limits.NOTE_LENGTH) or ""
        opens_at = reader.whole(row, reader.column(Role.OPENS_AT), 0, limits.COUNT)
        for columns, points, total in _amounts(row, sets, reader):
            if (who := columns.character or written) is None:
                continue
            where = columns.community or giver
            places: Sequence[Name | None] = givers.of(where).at(where) if where else [None]
            names = recipients.of(who._replace(row=row.number), when.day)
            # A total beside several names is no one's in particular, unless it is all there is.
            shared = len(names) * len(places) > 1 and len(columns.by_role) > 1
            log += (
                Logged(
                    row=row.number,
                    when=when,
                    character=name,
                    community=place,
                    points=points,
                    reason=reason,
                    gm_note=note,
                    to_party=recipients.is_party(who),
                    opens_at_rank=opens_at,
                    total=None if shared else total,
                    total_column=columns.by_role.get(Role.TOTAL),
                )
                for name in names
                for place in places
            )
        if len(log) > MOST_AWARDS:
            reader.findings.problem(f"A sheet may have {MOST_AWARDS:,} awards. Split this one.")
            return []
    recipients.note_parties()
    return log


def _awards_something(row: SheetRow, sets: Sequence[AmountColumns], reader: CellReader) -> bool:
    voided = reader.cell(row, reader.column(Role.VOIDED))
    if voided is not None and YES_OR_NO.get(keyword(voided), True):
        reader.findings.note("This is void, and is left out.", row.number)
        return False
    changes = [c for each in sets for role, c in each.by_role.items() if role is not Role.TOTAL]
    changes = changes or [column for each in sets for column in each.by_role.values()]
    if any(reader.filled(row, column) for column in changes):
        return True
    if reader.filled(row, reader.column(Role.CHARACTER)) and len(set(row.cells)) > 1:
        letter = None if changes[1:] else changes[0].letter
        reader.findings.problem("The points are missing.", row.number, letter)
    else:
        reader.findings.note("This gives no points, and is left out.", row.number)
    return False


def _amounts(
    row: SheetRow, sets: Sequence[AmountColumns], reader: CellReader
) -> Iterator[tuple[AmountColumns, Hundredths, Hundredths | None]]:
    """Each gain and loss in a row, with the running total that it should come to."""
    shared = next(
        (s.by_role.get(Role.POINTS) for s in sets if not (s.character or s.community)), None
    )
    for columns in sets:
        column = columns.by_role.get(Role.POINTS)
        if column and columns.character and shared:
            # A tick under a name gives them the row's points.
            ticked = YES_OR_NO.get(keyword(row.cell(column.index)))
            column = {True: shared, False: None, None: column}[ticked]
        gain = reader.points(row, column, losses=True)
        if gain and (signs := reader.column(Role.SIGN)):
            gain = -abs(gain) if SIGNS.get(keyword(row.cell(signs.index))) == -1 else gain
        loss = reader.points(row, columns.by_role.get(Role.LOST), losses=True)
        total = reader.points(row, columns.by_role.get(Role.TOTAL), losses=True)
        # Under a name, a nought only says that the row is not about them.
        nought = gain is not None and not loss and not (columns.character or columns.community)
        if gain or nought:
            yield columns, gain or 0, None if loss else total
        if loss:
            yield columns, -abs(loss), total
        if total is not None and columns.by_role.keys() == {Role.TOTAL}:
            yield columns, 0, total
