"""Whose ranks and points each column of numbers holds: the row's, or those of a name on top."""

from collections.abc import Sequence
from dataclasses import replace

from characters.sheets.rules import amounts
from characters.sheets.rules.amounts import Guesses, Sample
from characters.sheets.rules.cells import name_key, words
from characters.sheets.rules.columns import Column
from characters.sheets.rules.headings import (
    RANKS,
    Measure,
    Role,
    only_measures,
)
from characters.sheets.rules.known import KnownNames

_THERE = {Role.RANK: Role.RANK_THERE, Role.POINTS: Role.POINTS_THERE}
_OF = {Role.RANK: Role.RANK_OF, Role.POINTS: Role.POINTS_OF}
_LESSER_RANKS = {"after", "total", "level", "lvl", "tier"}  # the rank only if there is no other


def guess_amounts(
    columns: Sequence[Column], sample: Sample, known: KnownNames, *, across: bool, log: bool | None
) -> Guesses:
    """`log` is None while the layout is still in question."""
    strangers = [column for column in columns if not column.subject and not column.measure]
    groups = _by_subject(columns, across=across)
    guesses: Guesses = {}
    for subject, group in groups.items():
        ranks = [column for column in group if column.measure is Measure.RANK]
        rest = [column for column in group if column not in ranks]
        ranks.sort(key=lambda column: bool(_LESSER_RANKS & {*words(column.heading).split()}))
        if log:
            roles = amounts.in_log(rest, sample)
        else:
            roles = amounts.in_roster(rest, ranked=any(map(sample.goes_past_first, ranks)))
            roles |= dict.fromkeys(ranks[:1], Role.RANK)
        there = words(subject) in known.communities.spellings or not across
        renamed = {} if not subject else _THERE if there else _OF
        guesses |= {c: role and renamed.get(role, role) for c, role in roles.items()}
    unread = [c for c in strangers if guesses.get(c) is Role.IGNORE]
    named = {role for role in guesses.values() if role not in (Role.IGNORE, *RANKS)}
    if unread and not named:
        # One column of numbers, in a sheet that says whose they are with whom, is the points.
        sure = len(unread) == 1 and all(sample.whose) and log
        if log is not False or sample.whose[1]:
            guesses |= dict.fromkeys(unread, Role.POINTS if sure else None)
    elif any(column.subject == column.heading for column in columns if column.subject):
        guesses |= dict.fromkeys(unread, None)  # beside `Haven`, `Cambol` may be a new community
    # `Oasis points` may be with a community that is new, if no column names the communities.
    plain = groups.get("", [])
    odd = [c for c in plain if c.measure is Measure.POINTS and not only_measures(c.named)]
    if not sample.whose[1] or sample.whose[1].role is Role.MEMBER_OF:
        guesses |= dict.fromkeys(odd if len(odd) + len(groups) > 2 else (), None)
    return guesses


def _by_subject(columns: Sequence[Column], *, across: bool) -> dict[str, list[Column]]:
    """A name that the campaign lacks counts if it has both a rank and points, or heads a grid."""
    measured = {(name_key(c.named), c.measure is Measure.RANK) for c in columns if c.measure}
    bare = [column for column in columns if not column.measure and column.heading]
    grid = across and (len(bare) > 1 or any(column.subject for column in columns))
    groups: dict[str, list[Column]] = {}
    for column in columns:
        name = name_key(column.named)
        paired = {(name, True), (name, False)} <= measured and not only_measures(name)
        if grid and column in bare:
            column = replace(column, measure=Measure.POINTS)
        elif not (column.subject or paired):
            name = ""
        groups.setdefault(name, []).append(column)
    if groups.keys() > {""}:  # a total beside several names is theirs together
        groups[""] = [column for column in groups[""] if column.measure is not Measure.TOTAL]
    return groups
