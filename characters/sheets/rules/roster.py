"""A roster: who the characters are, and where each of them stands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from campaign.rules import limits
from campaign.rules.points import Hundredths
from characters.rules.kinds import HIGHEST_CHARISMA, Kind, State
from characters.sheets.rules.amount_columns import AmountColumns
from characters.sheets.rules.cells import Name, SheetRow, words
from characters.sheets.rules.contents import KINDS, STATES, YES_OR_NO
from characters.sheets.rules.headings import Role
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.names import Identities
from characters.sheets.rules.numbers import meanings
from characters.sheets.rules.recipients import Recipients
from characters.sheets.rules.values import CellReader

MOST_BALANCES = 100_000

_NOT_A_KIND = f"is not a kind. Use one of: {', '.join(map(words, Kind))}."
_NO_COMMUNITY = {"none", "wanderer", "n a"}
_RANK_AND_POINTS = re.compile(
    r"((?:rank ?|r)?(?:\d{1,6}|[IVXLC]{1,8})) ?(?:[/(:;·]|, | [-–] ) ?([^()]{1,40})\)?",
    re.IGNORECASE,
)


class Balance(NamedTuple):
    row: int
    community: Name | None  # with none, it is their own
    rank: int | None
    points: Hundredths
    hidden: bool
    cryptic: bool
    gm_note: str


class RosterRow(NamedTuple):
    """What one row says of one character."""

    name: Name
    traits: dict[Role, Any]
    community: Name | None
    balances: list[Balance]


@dataclass
class Listed:
    """A character, gathered from every row with their name. What no row says is None."""

    name: Name
    kind: Kind | None = None
    charisma: int | None = None
    state: State | None = None
    hidden_character: bool | None = None
    member_of: Name | None = None
    secret: bool | None = None
    cover: Name | None = None
    balances: dict[str | Name, Balance] = field(default_factory=dict)
    ranks: set[int] = field(default_factory=set)

    @property
    def adult(self) -> bool:
        """A child is someone whom the roster gives Rank 0, and no other."""
        return self.ranks != {0}


def read_roster(
    rows: Sequence[SheetRow], sets: Sequence[AmountColumns], reader: CellReader, known: KnownNames
) -> list[RosterRow]:
    recipients = Recipients(rows, reader, known, log=False)
    found: list[RosterRow] = []
    for row in rows:
        written, traits = recipients.written_in(row), _traits(row, reader)
        community = _community(row, Role.COMMUNITY, reader)
        balances: dict[Name | None, list[Balance]] = {written: []}
        for columns, balance in _balances(row, sets, community, reader):
            balances.setdefault(columns.character or written, []).append(balance)
        for who, held in balances.items():
            names = recipients.of(who) if who else []
            found += (RosterRow(name, traits, community, held) for name in names)
        if len(found) > MOST_BALANCES:
            reader.findings.problem(
                f"A sheet may have {MOST_BALANCES:,} standings. Split this one."
            )
            return []
    recipients.note_parties()
    return found


def gather(
    rows: Sequence[RosterRow], who: Identities, where: Identities, reader: CellReader
) -> list[Listed]:
    """Each character once, however their name and their communities' names are spelled."""

    def same(value: Any) -> Any:
        return where.get(value.key, value.key) if isinstance(value, Name) else value

    own: dict[str | Name, list[RosterRow]] = {}
    for row in rows:
        own.setdefault(who.get(row.name.key, row.name.key), []).append(row)
    roster = []
    for theirs in own.values():
        roster.append(listed := Listed(theirs[0].name))
        for row in theirs:
            for role, value in row.traits.items():
                if (earlier := getattr(listed, role)) is None:
                    setattr(listed, role, value)
                elif same(value) != same(earlier) and (column := reader.column(role)):
                    said = f"This differs from an earlier row. {_one_or_two(listed)}"
                    reader.findings.problem(said, row.name.row, column.letter)
        for balance in (balance for row in theirs for balance in row.balances):
            _add(balance, listed, same(balance.community or listed.member_of), reader)
        # `Name, Community, Rank` says where each one belongs, unless it lists several for them.
        homes = {same(row.community): row.community for row in theirs if row.community}
        if not reader.has(Role.MEMBER_OF) and len(homes) == 1:
            listed.member_of = homes.popitem()[1]
    return roster


def _traits(row: SheetRow, reader: CellReader) -> dict[Role, Any]:
    column = reader.column
    said = {
        Role.KIND: reader.keyword(row, column(Role.KIND), KINDS, _NOT_A_KIND),
        Role.CHARISMA: reader.whole(row, column(Role.CHARISMA), 0, HIGHEST_CHARISMA),
        Role.STATE: reader.keyword(
            row, column(Role.STATE), STATES, "is not active, retired or dead."
        ),
        Role.HIDDEN_CHARACTER: _yes_or_no(row, Role.HIDDEN_CHARACTER, reader),
        Role.MEMBER_OF: _community(row, Role.MEMBER_OF, reader),
        Role.SECRET: _yes_or_no(row, Role.SECRET, reader),
        Role.COVER: _community(row, Role.COVER, reader),
    }
    return {role: value for role, value in said.items() if value is not None}


def _yes_or_no(row: SheetRow, role: Role, reader: CellReader) -> bool | None:
    return reader.keyword(row, reader.column(role), YES_OR_NO, "is not yes or no.")


def _community(row: SheetRow, role: Role, reader: CellReader) -> Name | None:
    name = reader.name(row, reader.column(role))
    return name if name and words(name.text) not in _NO_COMMUNITY else None


def _balances(
    row: SheetRow, sets: Sequence[AmountColumns], community: Name | None, reader: CellReader
) -> Iterator[tuple[AmountColumns, Balance]]:
    hidden, cryptic = (bool(_yes_or_no(row, role, reader)) for role in (Role.HIDDEN, Role.CRYPTIC))
    note = reader.text(row, reader.column(Role.GM_NOTE), limits.NOTE_LENGTH) or ""
    for columns in sets:
        ranks, boxes = columns.by_role.get(Role.RANK), columns.by_role.get(Role.POINTS)
        if not (reader.filled(row, ranks) or reader.filled(row, boxes)):
            continue
        rank_row = box_row = row
        # A grid may give both in one cell, as `II / 212` or `Rank 2 (212)`.
        cell = str(row.cell(boxes.index)) if boxes and not ranks else ""
        if boxes and (both := _RANK_AND_POINTS.fullmatch(cell)) and not meanings(cell):
            ranks, before = boxes, ("",) * boxes.index
            rank_row, box_row = (SheetRow(row.number, (*before, part)) for part in both.groups())
        rank = reader.whole(rank_row, ranks, 0, limits.COUNT)
        points = reader.points(box_row, boxes, losses=False) or 0
        where = columns.community or community
        yield columns, Balance(row.number, where, rank, points, hidden, cryptic, note)


def _add(balance: Balance, listed: Listed, key: str | Name | None, reader: CellReader) -> None:
    if balance.rank is not None:
        listed.ranks.add(balance.rank)
    community = balance.community or listed.member_of
    if community is None or key is None:
        if balance.points or (balance.rank or 0) > 1:
            said = "Rank and points need a community to be held with."
            reader.findings.problem(said, balance.row)
    elif key in listed.balances:
        said = f"Row {listed.balances[key].row} already gives a standing with {community.text}."
        reader.findings.problem(f"{said} {_one_or_two(listed)}", balance.row, listed.name.column)
    else:
        listed.balances[key] = balance._replace(community=community)


def _one_or_two(listed: Listed) -> str:
    return (
        f"Is this the {listed.name.text} of row {listed.name.row}? If so, mend one of the rows; "
        "if not, give the two characters different names."
    )
