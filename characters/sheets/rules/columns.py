"""Finding the header, and what each column under it holds."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from characters.sheets.rules.cells import Cell, SheetRow, letter, name_key, words
from characters.sheets.rules.findings import Findings

HEADER_WITHIN_ROWS = 30


class Role(StrEnum):
    IGNORE = "ignore"
    CHARACTER = "character"
    KIND = "kind"
    CHARISMA = "charisma"
    MEMBER_OF = "member_of"
    SECRET = "secret"
    COVER = "cover"
    COMMUNITY = "community"
    RANK = "rank"
    POINTS = "points"
    RANK_THERE = "rank_there"  # with the community that the heading names
    POINTS_THERE = "points_there"
    DAY = "day"
    REASON = "reason"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


# Best first: of `Name` and `Character`, the second is the character.
SYNONYMS = {
    Role.CHARACTER: "character, character name, pc, pc name, char, name, hero, who, recipient",
    Role.KIND: "kind, genotype, character type, species, race, stock, type",
    Role.CHARISMA: "charisma, cha, chr, ch, charisma score",
    Role.MEMBER_OF: "member of, membership, belongs to, own community, home community, alliance, "
    "cryptic alliance, affiliation, allegiance, faction, home",
    Role.SECRET: "secret, secret member, in secret",
    Role.COVER: "cover, cover community",
    Role.COMMUNITY: "community, community name, standing with, with, tribe, village, town, group",
    Role.RANK: "rank, status rank, current rank",
    Role.POINTS: "points, status points, sp, pts, current points, points awarded, amount, award, "
    "status, renown",
    Role.DAY: "day, game day, campaign day, when, date",
    Role.REASON: "reason, why, deed, description, for, event, summary, notes, note, comment, "
    "comments",
}
_KNOWN = {
    heading: (role, place)
    for role, headings in SYNONYMS.items()
    for place, heading in enumerate(headings.split(", "))
}
_MEASURES = {Role.RANK_THERE: "rank", Role.POINTS_THERE: "status points|points|pts|sp"}
_MEASURE = re.compile(
    rf"(?<![^\W_])({'|'.join(_MEASURES.values())})(?![^\W_])( (with|in|at)\b)?", re.IGNORECASE
)
_NO_PLACE = {
    "",
    "total",
    "next",
    "old",
    "new",
    "previous",
    "before",
    "after",
    "starting",
    "highest",
}


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: Role

    @property
    def letter(self) -> str:
        return letter(self.index)

    @property
    def question(self) -> str:
        return f"column-{self.letter}"

    @property
    def community(self) -> str:
        """The community in a heading such as `Haven Rank` or `Points (Haven)`."""
        return _MEASURE.sub("", self.heading).strip(" _-–—:/()[]")

    @property
    def meaning(self) -> tuple[Role, str]:
        return self.role, name_key(self.community) if self.role in _MEASURES else ""


def known_headings(cells: Iterable[Cell]) -> int:
    """How much a row looks like a header."""
    return len({words(cell) for cell in cells if words(cell) in _KNOWN or _measure(str(cell))})


def find_header(rows: Sequence[SheetRow]) -> int:
    """The header's place among the rows: the first with the most headings, else the widest."""
    top = rows[:HEADER_WITHIN_ROWS]
    scores = [known_headings(row.cells) for row in top]
    if max(scores) < 2:
        scores = [sum(cell != "" for cell in row.cells) for row in top]
    return scores.index(max(scores))


def match_columns(
    rows: Sequence[SheetRow], header: int, communities: Collection[str], findings: Findings
) -> list[Column]:
    """Give each column the role that its heading suggests, unless the GM chose another."""
    used = {index for row in rows[header:] for index, cell in enumerate(row.cells) if cell != ""}
    headings = _headings(rows[header], rows[header - 1] if header else SheetRow(0, ()))
    guesses = [_guess(index, headings.get(index, "")) for index in sorted(used)]
    options = {role.value: role.label for role in Role}
    columns = []
    for column in _weeded(guesses, {name_key(name) for name in communities}):
        role = findings.ask(column.question, column.heading, options, column.role.value)
        columns.append(replace(column, role=Role(role or column.role)))
    _report_twins(columns, findings)
    return columns


def _headings(header: SheetRow, above: SheetRow) -> dict[int, str]:
    """`Rank` and `Points`, said again and again, belong to the communities named above them."""
    headings = {index: str(cell) for index, cell in enumerate(header.cells)}
    times = Counter(map(words, header.cells))
    group: Cell = ""
    for index, heading in headings.items():
        group = above.cell(index) or group
        if group and times[words(heading)] > 1 and _MEASURE.fullmatch(heading):
            headings[index] = f"{group} {heading}"
    return headings


def _measure(heading: str) -> Role | None:
    if found := _MEASURE.search(heading):
        return Role.RANK_THERE if found[1].lower() == "rank" else Role.POINTS_THERE
    return None


def _guess(index: int, heading: str) -> Column:
    role = _KNOWN[words(heading)][0] if words(heading) in _KNOWN else _measure(heading)
    return Column(index, heading, role or Role.IGNORE)


def _weeded(columns: list[Column], communities: set[str]) -> Iterable[Column]:
    """Drop the weaker of two synonyms, and `Hit Points`, which names no community."""
    meanings = {column.meaning for column in columns}
    places = [_KNOWN.get(words(column.heading)) for column in columns]
    for column, place in zip(columns, places, strict=True):
        role, there = column.meaning
        if role is Role.IGNORE and name_key(column.heading) in communities:
            role = Role.POINTS_THERE
        elif role in _MEASURES:
            paired = all((measure, there) in meanings for measure in _MEASURES)
            role = (
                role if there in communities or (paired and there not in _NO_PLACE) else Role.IGNORE
            )
        elif place and any(other and other[0] is role and other < place for other in places):
            role = Role.IGNORE
        yield replace(column, role=role)


def _report_twins(columns: list[Column], findings: Findings) -> None:
    first: dict[tuple[Role, str], Column] = {}
    for column in columns:
        twin = first.setdefault(column.meaning, column)
        if twin is not column and column.role is not Role.IGNORE:
            findings.problem(
                f"This means the same as column {twin.letter}. Ignore one of the two.",
                column=column.letter,
            )
