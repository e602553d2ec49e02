"""Whether a sheet is a roster or a log, and so what each of its columns is for."""

from collections.abc import Sequence
from dataclasses import replace

from characters.sheets.rules import amounts
from characters.sheets.rules.amounts import Guesses, Sample
from characters.sheets.rules.cells import name_key, words
from characters.sheets.rules.columns import Column, describe_columns
from characters.sheets.rules.contents import Content
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.header import BETWEEN_THE_ROWS, HeadedRows
from characters.sheets.rules.headings import (
    POINTS,
    RANKS,
    WHEN,
    Measure,
    Role,
    is_notes,
    is_unread,
    only_measures,
)
from characters.sheets.rules.known import Known

ROSTER, LOG = "roster", "log"
LAYOUTS = {ROSTER: "A roster: where everyone stands", LOG: "An award log: points to add"}

_OPTIONS = {role.value: role.label for role in Role}
_THERE = {Role.RANK: Role.RANK_THERE, Role.POINTS: Role.POINTS_THERE}
_OF = {Role.RANK: Role.RANK_OF, Role.POINTS: Role.POINTS_OF}
_UNREAD = {Content.NUMBERS: "numbers", Content.CHARACTERS: "characters' names"}


def match_columns(
    sheet: HeadedRows, known: Known, findings: Findings
) -> tuple[str | None, list[Column]]:
    """The layout, and each column with the role that the evidence or the GM gives it."""
    columns = describe_columns(sheet, known)
    roles = {column.role: column for column in columns}
    source = roles.get(Role.COMMUNITY) or roles.get(Role.MEMBER_OF)
    sample = Sample(sheet.rows, (roles.get(Role.CHARACTER), source), known.ladder)
    # A default never depends on the answer to its own question.
    chosen = [_as_answered(column, findings) for column in columns]
    layout = findings.ask("layout", "What is this sheet?", LAYOUTS, _layout_of(chosen, sample))
    headed = [column for column in columns if column.index in sheet.headings]
    guesses: Guesses = {column: column.role for column in columns}
    across = _characters_across(chosen)
    guesses |= _amounts([c for c in headed if c.counts], layout, sample, known, across=across)
    if Role.COMMUNITY not in roles and source and _is_a_standing(source, sample, across=across):
        guesses[source] = Role.COMMUNITY
    if layout == LOG:
        guesses |= _prose(headed, {*roles, *guesses.values()})
    settled = [_ask(column, guesses[column], findings) for column in columns]
    _report(settled, sheet, layout, findings)
    return layout, settled


def _as_answered(column: Column, findings: Findings) -> Column:
    answer = findings.answers.get(column.question)
    if answer not in _OPTIONS or (column.measure and answer in POINTS):
        return column
    return replace(column, role=Role(answer), measure=None, content=Content.TEXT)


def _layout_of(columns: Sequence[Column], sample: Sample) -> str | None:
    """Names and points alone could be balances or awards, so that is left to the GM."""
    roles = {column.role for column in columns}
    measures = [c.measure for c in columns if c.measure and c.measure is not Measure.RANK]
    changes = bool({Measure.CHANGE, Measure.LOSS} & {*measures}) or Role.SIGN in roles
    ranked = bool(roles & {*RANKS}) or any(c.measure is Measure.RANK for c in columns)
    if roles & {*WHEN}:
        return None if ranked and not changes and Role.VOIDED not in roles else LOG
    scored = roles & {*POINTS} or any(column.counts for column in columns)
    if ranked or not scored or Role.CHARISMA in roles:
        return LOG if changes and sample.repeats else ROSTER
    if any(c.role is Role.REASON and not is_notes(c.heading) for c in columns):
        return None if Role.KIND in roles and not sample.repeats else LOG
    if sample.repeats:
        return LOG if changes or measures[1:] or Role.REASON in roles else None
    return ROSTER if measures and {*measures} <= {Measure.CURRENT, Measure.TOTAL} else None


def _characters_across(columns: Sequence[Column]) -> bool:
    """No column lists the characters, and either a heading names one or no other column could."""
    if any(column.role is Role.CHARACTER for column in columns):
        return False
    unknown = any((c.role, c.content) == (Role.IGNORE, Content.TEXT) for c in columns)
    return not unknown or any(column.subject for column in columns)


def _amounts(
    columns: Sequence[Column], layout: str | None, sample: Sample, known: Known, *, across: bool
) -> Guesses:
    strangers = [column for column in columns if not column.subject and not column.measure]
    groups = _by_subject(columns, across=across)
    guesses: Guesses = {}
    for subject, group in groups.items():
        ranks = [column for column in group if column.measure is Measure.RANK]
        rest = [column for column in group if column not in ranks]
        # `Rank now` is the rank, and `Rank after` or `Total rank` only if there is no other.
        ranks.sort(key=lambda column: bool({"after", "total"} & {*words(column.heading).split()}))
        if layout == LOG:
            roles = amounts.in_log(rest, sample)
        else:
            roles = amounts.in_roster(rest, ranked=bool(ranks))
            roles |= dict.fromkeys(ranks[:1], Role.RANK)
        there = words(subject) in known.communities.spellings or not across
        renamed = {} if not subject else _THERE if there else _OF
        guesses |= {c: role and renamed.get(role, role) for c, role in roles.items()}
    unread = [c for c in strangers if guesses.get(c) is Role.IGNORE]
    named = {role for role in guesses.values() if role is not Role.IGNORE}
    if unread and not named:
        # One column of numbers, in a sheet that says whose they are with whom, is the points.
        sure = len(unread) == 1 and all(sample.whose) and layout == LOG
        if layout != ROSTER or sample.whose[1]:
            guesses |= dict.fromkeys(unread, Role.POINTS if sure else None)
    elif any(column.subject == column.heading for column in columns if column.subject):
        guesses |= dict.fromkeys(unread, None)  # beside `Haven`, `Cambol` may be a new community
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


def _is_a_standing(source: Column, sample: Sample, *, across: bool) -> bool:
    """`Faction` is whom the points are with, if one character is listed with several."""
    ledgers = {ledger for ledger, _ in sample.rows if ledger[1]}
    several = len({character for character, _ in ledgers}) < len(ledgers)
    return across or (several and "member" not in words(source.heading))


def _prose(columns: Sequence[Column], roles: set[Role | None]) -> Guesses:
    """Text under an unknown heading may be whom the points are from, or why they were given."""
    unknown = [
        column
        for column in columns
        if (column.role, column.content) == (Role.IGNORE, Content.TEXT)
        and not (column.counts or is_unread(column.heading))
    ]
    if not roles & {Role.COMMUNITY, Role.MEMBER_OF, Role.POINTS_THERE}:
        return dict.fromkeys(unknown, None)
    return {} if Role.REASON in roles or unknown[1:] else dict.fromkeys(unknown, Role.REASON)


def _ask(column: Column, guess: Role | None, findings: Findings) -> Column:
    heading = f"“{column.heading[:80]}”" if column.heading else "no heading"
    text = f"What does column {column.letter} ({heading}) hold?"
    role = findings.ask(column.question, text, _OPTIONS, guess and guess.value)
    return replace(column, role=Role(role or Role.IGNORE))


def _report(
    columns: Sequence[Column], sheet: HeadedRows, layout: str | None, findings: Findings
) -> None:
    for column in columns:
        question, heading = findings.questions[column.question], sheet.headings.get(column.index)
        if column.question in findings.answers or heading in (None, BETWEEN_THE_ROWS):
            continue
        unread = question.answer == Role.IGNORE and not is_unread(column.heading)
        if unread and column.content in _UNREAD and column.measure is not Measure.RANK:
            said = f"This holds {_UNREAD[column.content]}, and is not read."
            findings.note(said, column=column.letter)
        if layout == LOG and column.role is Role.REASON and is_notes(column.heading):
            said = "Players will read these notes. To keep them private, make this the GM's note."
            findings.note(said, column=column.letter)
