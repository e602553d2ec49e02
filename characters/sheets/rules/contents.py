"""What a column holds, by the look of its cells."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import Enum, auto
from itertools import islice

from characters.rules.kinds import Kind, State
from characters.sheets.rules.cells import Cell, fault_in, is_ditto, is_empty, is_total, words
from characters.sheets.rules.dates import GAME_DAY, GAME_NIGHT, parse_date
from characters.sheets.rules.groups import PARTY, names_in
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.numbers import meanings

KINDS = {words(kind): kind for kind in Kind} | {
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
STATES = {str(state): state for state in State} | {
    "alive": State.ACTIVE,
    "in play": State.ACTIVE,
    "deceased": State.DEAD,
    "died": State.DEAD,
    "killed": State.DEAD,
}
YES_OR_NO = dict.fromkeys(["yes", "y", "true", "x", "✓", "✔", "✅", "1", "secret", "hidden"], True)
YES_OR_NO |= dict.fromkeys(["no", "n", "false", "0", "open"], False)
SIGNS = dict.fromkeys(["+", "gain", "gained", "earned", "award", "reward", "credit", "plus"], 1)
SIGNS |= dict.fromkeys(["-", "−", "–", "loss", "lost", "penalty", "debit", "minus"], -1)

_SAMPLE = 60


class Content(Enum):
    NOTHING = auto()
    NUMBERS = auto()
    GAME_DAYS = auto()
    GAME_NIGHTS = auto()
    DATES = auto()
    CHARACTERS = auto()
    COMMUNITIES = auto()
    KINDS = auto()
    STATES = auto()
    SIGNS = auto()
    YES_OR_NO = auto()
    TEXT = auto()


def keyword(cell: Cell) -> str:
    """Its words, or the sign that it is."""
    return words(cell) or str(cell)


def content_of_cell(cell: Cell, known: KnownNames) -> Content:
    text, said = str(cell), keyword(cell)
    if said in known.communities.spellings:
        return Content.COMMUNITIES
    if said in known.characters.spellings:
        return Content.CHARACTERS
    if meanings(cell):
        return Content.NUMBERS
    if GAME_DAY.match(text):
        return Content.GAME_DAYS
    if GAME_NIGHT.match(text):
        return Content.GAME_NIGHTS
    if parse_date(text):
        return Content.DATES
    lists: dict[Content, Collection[str]] = {
        Content.KINDS: KINDS,
        Content.STATES: STATES,
        Content.SIGNS: SIGNS,
        Content.YES_OR_NO: YES_OR_NO,
    }
    for content, listed in lists.items():
        if said in listed:
            return content
    return Content.CHARACTERS if said in PARTY or names_in(said, known.called) else Content.TEXT


def content_of(cells: Iterable[Cell], known: KnownNames) -> Content:
    """What most of its first cells are. A few known names are enough to mark a list of names."""
    telling = (
        cell
        for cell in cells
        if not (is_empty(cell) or is_ditto(cell) or is_total(cell) or fault_in(cell))
    )
    found = Counter(content_of_cell(cell, known) for cell in islice(telling, _SAMPLE))
    for names in (Content.CHARACTERS, Content.COMMUNITIES):
        if found[names] and 3 * found[names] >= found.total():
            found[names] += found.pop(Content.TEXT, 0)
    return max(found, key=lambda content: found[content], default=Content.NOTHING)
