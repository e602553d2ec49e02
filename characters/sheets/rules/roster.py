"""A roster: who the characters are, and where each of them stands."""

from dataclasses import dataclass, field
from typing import NamedTuple

from campaign.rules import limits
from campaign.rules.points import Hundredths
from characters.rules.kinds import Kind
from characters.sheets.rules.cells import SheetRow, name_key, words
from characters.sheets.rules.columns import Role
from characters.sheets.rules.table import Entry, Name, Table

HIGHEST_CHARISMA = 1_000

_KINDS = {words(kind): kind for kind in Kind} | {
    "psh": Kind.PURE_STRAIN_HUMAN,
    "pure strain": Kind.PURE_STRAIN_HUMAN,
    "human": Kind.PURE_STRAIN_HUMAN,
    "mutated human": Kind.HUMANOID,
    "mutant human": Kind.HUMANOID,
    "mutant animal": Kind.MUTATED_ANIMAL,
    "animal": Kind.MUTATED_ANIMAL,
    "mutant plant": Kind.MUTATED_PLANT,
    "plant": Kind.MUTATED_PLANT,
}
_NOT_A_KIND = f"is not a kind. Use one of: {', '.join(map(words, Kind))}."
_YES_OR_NO = dict.fromkeys(["yes", "y", "true", "x", "1", "secret"], True)
_YES_OR_NO |= dict.fromkeys(["no", "n", "false", "0", "open"], False)
_NO_COMMUNITY = {"none", "wanderer", "n a"}


class Balance(NamedTuple):
    row: int
    community: Name
    rank: int
    points: Hundredths


@dataclass
class Listed:
    """A character, gathered from every row with their name. What no row says is None."""

    name: Name
    kind: Kind | None = None
    charisma: int | None = None
    member_of: Name | None = None
    secret: bool | None = None
    cover: Name | None = None
    balances: dict[str, Balance] = field(default_factory=dict)
    ranks: set[int] = field(default_factory=set)

    @property
    def adult(self) -> bool:
        """A child is someone whom the roster gives Rank 0, and no other."""
        return self.ranks != {0}


def read_roster(table: Table) -> list[Listed]:
    rows = list(table.rows())
    roster: dict[str, Listed] = {}
    for row, name in rows:
        _describe(table, row, roster.setdefault(name_key(name.text), Listed(name)))
    homes: dict[str, dict[str, Name]] = {key: {} for key in roster}
    for row, name in rows:
        for entry in table.entries(row, table.column(Role.COMMUNITY)):
            _add_balance(table, row, entry, roster[name_key(name.text)])
        if home := _community(table, row, Role.COMMUNITY):
            homes[name_key(name.text)][name_key(home.text)] = home
    if not table.has(Role.MEMBER_OF):
        # `Name, Community, Rank` says where each one belongs, unless it lists several for them.
        for key, named in homes.items():
            roster[key].member_of = named.popitem()[1] if len(named) == 1 else None
    return list(roster.values())


def _describe(table: Table, row: SheetRow, listed: Listed) -> None:
    said = {
        Role.KIND: table.keyword(row, table.column(Role.KIND), _KINDS, _NOT_A_KIND),
        Role.CHARISMA: table.whole(row, table.column(Role.CHARISMA), 0, HIGHEST_CHARISMA),
        Role.MEMBER_OF: _community(table, row, Role.MEMBER_OF),
        Role.SECRET: table.keyword(row, table.column(Role.SECRET), _YES_OR_NO, "is not yes or no."),
        Role.COVER: _community(table, row, Role.COVER),
    }
    for role, value in said.items():
        earlier = getattr(listed, role)
        if earlier is None:
            setattr(listed, role, value)
        elif value is not None and _gist(value) != _gist(earlier) and (at := table.column(role)):
            table.wrong(row, at, f"differs from an earlier row. {_one_or_two(listed)}")


def _gist(value: object) -> object:
    return name_key(value.text) if isinstance(value, Name) else value


def _one_or_two(listed: Listed) -> str:
    return (
        f"Is this the {listed.name.text} of row {listed.name.row}? If so, mend one of the rows; "
        "if not, give the two characters different names."
    )


def _community(table: Table, row: SheetRow, role: Role) -> Name | None:
    name = table.name(row, table.column(role))
    return name if name and words(name.text) not in _NO_COMMUNITY else None


def _add_balance(table: Table, row: SheetRow, entry: Entry, listed: Listed) -> None:
    rank = table.whole(row, entry.rank, 0, limits.COUNT)
    points = table.points(row, entry.points, losses=False)
    if rank is not None:
        listed.ranks.add(rank)
    community = entry.community or listed.member_of
    if community is None or words(community.text) in _NO_COMMUNITY:
        if points or (rank or 0) > 1:
            table.findings.problem("Rank and points need a community to be held with.", row.number)
        return
    balance = Balance(row.number, community, rank or 0, points or 0)
    earlier = listed.balances.setdefault(name_key(community.text), balance)
    if earlier is not balance:
        detail = f"Row {earlier.row} already gives a standing with {community.text}."
        table.findings.problem(f"{detail} {_one_or_two(listed)}", row.number, listed.name.column)
