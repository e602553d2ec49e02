"""What each column holds, by the words of its heading and the look of its cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from campaign.rules.limits import NAME_LENGTH
from characters.sheets.rules.cells import SheetRow, letter, words
from characters.sheets.rules.contents import Content, content_of
from characters.sheets.rules.dates import SERIAL_DATE, parse_date
from characters.sheets.rules.groups import PARTY
from characters.sheets.rules.header import HeadedRows
from characters.sheets.rules.headings import (
    Measure,
    Role,
    is_heading,
    is_unread,
    measure_of,
    only_measures,
    suggested,
)
from characters.sheets.rules.known import KnownNames

_NAMES = {Content.TEXT, Content.KINDS, Content.STATES, Content.SIGNS, Content.YES_OR_NO}
_PROSE = {*_NAMES, Content.GAME_DAYS, Content.GAME_NIGHTS}
# The first is the content that marks the role by itself, and the rest do not speak against it.
_FITTING: dict[Role, tuple[Content | None, set[Content]]] = {
    Role.CHARACTER: (Content.CHARACTERS, _NAMES),
    Role.KIND: (Content.KINDS, set()),
    Role.CHARISMA: (None, {Content.NUMBERS}),
    Role.STATE: (Content.STATES, set()),
    Role.MEMBER_OF: (None, {Content.COMMUNITIES, *_NAMES}),
    Role.SECRET: (None, {Content.YES_OR_NO, Content.NUMBERS}),
    Role.COVER: (None, {Content.COMMUNITIES, Content.TEXT}),
    Role.COMMUNITY: (Content.COMMUNITIES, _NAMES),
    Role.CRYPTIC: (None, {Content.YES_OR_NO, Content.NUMBERS}),
    Role.HIDDEN: (None, {Content.YES_OR_NO, Content.NUMBERS}),
    Role.HIDDEN_CHARACTER: (None, {Content.YES_OR_NO, Content.NUMBERS}),
    Role.SIGN: (Content.SIGNS, set()),
    Role.DAY: (Content.GAME_DAYS, {Content.NUMBERS}),
    Role.DATE: (Content.DATES, set()),
    Role.SESSION: (Content.GAME_NIGHTS, {Content.NUMBERS}),
    Role.REASON: (None, _PROSE),
    Role.GM_NOTE: (None, {Content.TEXT, Content.CHARACTERS, Content.COMMUNITIES}),
    Role.OPENS_AT: (None, {Content.NUMBERS}),
    Role.VOIDED: (None, {Content.NUMBERS, Content.YES_OR_NO}),
}
_MEASURE = re.compile(
    r"(?<![^\W_])(rank|(status )?(points|pts)|sp|xp)(?![^\W_])( (with|in|at|of|for)\b)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Column:
    """Compared by place and heading alone, so a copy with a role is the same key in a dict."""

    index: int
    heading: str
    content: Content = field(compare=False)
    role: Role = field(default=Role.IGNORE, compare=False)
    measure: Measure | None = field(default=None, compare=False)
    # The community or the character that its heading names.
    subject: str = field(default="", compare=False)

    @cached_property
    def letter(self) -> str:
        return letter(self.index)

    @property
    def question(self) -> str:
        return f"column-{self.letter}"

    @property
    def named(self) -> str:
        """The name in a heading such as `Haven Rank` or `Points (Mara)`, known or not."""
        name = self.subject or _MEASURE.sub("", self.heading).strip(" _-–—:/()[]")
        return name[:NAME_LENGTH]

    @property
    def counts(self) -> bool:
        """It may hold ranks or points."""
        unclaimed = self.role is Role.IGNORE and not is_unread(self.heading)
        return bool(self.measure or (unclaimed and self.content is Content.NUMBERS))


def describe_columns(sheet: HeadedRows, known: KnownNames) -> list[Column]:
    """With a role for each, but for those that count: what they are depends on the layout."""
    width = max(len(sheet.headings), *(len(row.cells) for row in sheet.rows), 0)
    columns: dict[int, Column] = {}
    seen = set()
    for index in range(width):
        heading, cells = sheet.headings.get(index, ""), tuple(r.cell(index) for r in sheet.rows)
        # Cells that are merged across give the same column twice.
        if (heading or any(cell != "" for cell in cells)) and (heading, cells) not in seen:
            seen.add((heading, cells))
            column = Column(index, heading, content_of(cells, known))
            columns[index] = _with_subject(_with_serial_dates(column, sheet.rows), known)
    claims = sorted(
        claim for c in columns.values() if c.index in sheet.headings for claim in _claims(c)
    )
    taken: dict[Role, int] = {}
    for *_, index, role in claims:
        if role not in taken and index not in taken.values():
            taken[role] = index
    # A heading such as `Points` over no numbers is still the points, if no other column is.
    counted = any(c.measure not in (None, Measure.RANK) for c in columns.values())
    for index, column in columns.items():
        measure = measure_of(column.heading)
        if index in taken.values() or column.subject:
            continue
        blank = column.content is Content.NOTHING
        if measure is Measure.RANK or blank or (is_heading(column.heading) and not counted):
            columns[index] = replace(column, measure=measure)
    for role, index in taken.items():
        columns[index] = replace(columns[index], role=role, measure=None)
    return list(columns.values())


def _with_serial_dates(column: Column, rows: Sequence[SheetRow]) -> Column:
    if column.content is not Content.NUMBERS or "date" not in words(column.heading).split():
        return column
    texts = {str(row.cell(column.index)) for row in rows[:50]} - {""}
    dated = all(SERIAL_DATE.fullmatch(text) or parse_date(text) for text in texts)
    return (
        replace(column, content=Content.DATES)
        if dated and not measure_of(column.heading)
        else column
    )


def _with_subject(column: Column, known: KnownNames) -> Column:
    """`Haven`, `Mara gained` or `Points (Haven)`: a known name, with only words of measure."""
    said, heading = words(column.heading).split()[:12], column.heading
    runs = ((a, b) for a in range(len(said)) for b in range(len(said), a, -1))
    for start, end in () if is_heading(heading) else runs:
        name, rest = " ".join(said[start:end]), " ".join(said[:start] + said[end:])
        listed = name in known.communities.spellings or name in known.called or name in PARTY
        if listed and only_measures(rest):
            spelled = re.search(r"\W*".join(map(re.escape, name.split())), heading, re.IGNORECASE)
            subject = (spelled[0] if spelled else name) if rest else heading
            return replace(column, subject=subject, measure=measure_of(rest) or Measure.POINTS)
    numbers = column.content is Content.NUMBERS
    return replace(column, measure=measure_of(heading)) if numbers else column


def _claims(column: Column) -> Iterator[tuple[int, tuple[int, int], int, Role]]:
    """The roles that it could have, the likeliest least: words and cells, then either alone."""
    if column.subject:
        return
    content, numbered = column.content, re.search(r"\d", column.heading)
    by_words = {} if numbered else suggested(column.heading)
    if column.measure:  # `Points this session` is no game night
        by_words = {r: s for r, s in by_words.items() if r in (Role.CHARISMA, Role.OPENS_AT)}
    for role, (marking, fitting) in _FITTING.items():
        if role not in by_words:
            if content is marking and not (role is Role.DATE and is_unread(column.heading)):
                yield 2, (0, 0), column.index, role
        elif content is marking and role is not Role.COMMUNITY:
            yield 0, by_words[role], column.index, role
        elif content is marking or content in fitting:
            yield 1, by_words[role], column.index, role
        elif is_heading(column.heading) and (
            role is Role.OPENS_AT or not measure_of(column.heading)
        ):
            yield 3, by_words[role], column.index, role
