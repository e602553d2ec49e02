"""Whether a sheet is a roster or a log, and so what each of its columns is for."""

from collections.abc import Sequence
from dataclasses import replace

from characters.sheets.rules.amounts import Guesses, Sample
from characters.sheets.rules.cells import words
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
    may_be_points,
)
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.subjects import guess_amounts

ROSTER, LOG = "roster", "log"
LAYOUTS = {ROSTER: "A roster: where everyone stands", LOG: "An award log: points to add"}

_OPTIONS = {role.value: role.label for role in Role}
_UNREAD = {Content.NUMBERS: "numbers", Content.CHARACTERS: "characters' names"}


def match_columns(
    sheet: HeadedRows, known: KnownNames, findings: Findings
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
    counting, log = [c for c in headed if c.counts], layout == LOG if layout else None
    guesses |= guess_amounts(counting, sample, known, across=across, log=log)
    if not {None, *POINTS} & {*guesses.values()}:
        passed_over = (c for c in headed if c.content is Content.NUMBERS and not c.counts)
        guesses |= {column: None for column in passed_over if may_be_points(column.heading)}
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
