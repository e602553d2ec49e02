"""The columns that, together, give one row's rank or points for one standing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from characters.sheets.rules.cells import Name, fault_in, name_key
from characters.sheets.rules.columns import Column
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.headings import POINTS, RANKS, Role

_THERE = (Role.RANK_THERE, Role.POINTS_THERE)
_OF = (Role.RANK_OF, Role.POINTS_OF)


@dataclass
class AmountColumns:
    """Their headings may name the character or the community. The row names the rest."""

    character: Name | None = None
    community: Name | None = None
    by_role: dict[Role, Column] = field(default_factory=dict)  # rank, points, lost and total


def amount_columns(
    columns: Sequence[Column], header: int, findings: Findings
) -> list[AmountColumns]:
    """A long sheet has one set, and a wide one has a set for each name across its top."""
    sets: dict[str, AmountColumns] = {}
    for column in columns:
        name = Name(column.named, name_key(column.named), header, column.letter)
        if column.role in (*_THERE, *_OF):
            if fault := fault_in(column.heading) or (not name.key and "names nobody."):
                findings.problem(f"“{column.heading}” {fault}", header, column.letter)
            named = AmountColumns(name) if column.role in _OF else AmountColumns(community=name)
            sets.setdefault(name.key, named)
    first: dict[tuple[str, Role], Column] = {}
    for column in columns:
        role, subject = column.role, ""
        if role in (*_THERE, *_OF) or (role in POINTS and column.subject):
            subject = name_key(column.named)
        if role in (*_THERE, *_OF):
            role = Role.RANK if role in RANKS else Role.POINTS
        elif subject not in sets and role in (Role.LOST, Role.TOTAL) and subject:
            said = f"No column holds the points of {column.named}. Choose one, or ignore this."
            findings.problem(said, column=column.letter)
        elif role is Role.POINTS:
            subject = ""
        twin = first.setdefault((subject, role), column)
        if twin is not column and role is not Role.IGNORE:
            said = f"This means the same as column {twin.letter}. Ignore one of the two."
            findings.problem(said, column=column.letter)
        elif role in (*RANKS, *POINTS):
            sets.setdefault(subject, AmountColumns()).by_role[role] = column
    return list(sets.values())
