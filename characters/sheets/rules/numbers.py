"""Numbers as people write them: `1,200.5`, `1.200,5`, `1 200`, `(50)`, `+75 SP`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from characters.sheets.rules.cells import Cell

MARKS = {"point": ".", "comma": ","}

_LONGEST = 40
_UNIT = re.compile(
    r"(?<![a-z])((status )?(points?|pts?)|status|sps?|xp|exp|s\.p|rep(utation)?|renown"
    r"|each|apiece|ea)(?![a-z])\.?",
    re.IGNORECASE,
)
_DASHES = str.maketrans("−–—‐", "----")
_LOSS = re.compile(r"\((.+)\)|(.+)-|- ?(.+)")
_SHAPES = {
    name: re.compile(
        rf"(?P<whole>[1-9]\d{{0,2}}(?P<gap>(?![{mark}])[.,'’ ])\d{{3}}((?P=gap)\d{{3}})*"
        rf"|\d+|(?=.\d))([{mark}](?P<part>\d*))?(?P<power>[eE][-+]?\d\d?)?",
        re.ASCII,
    )
    for name, mark in MARKS.items()
}


def meanings(cell: Cell) -> dict[str, Decimal]:
    """What a cell is worth under each decimal mark that makes a number of it."""
    if isinstance(cell, Decimal):
        return dict.fromkeys(MARKS, cell)
    if len(cell) > _LONGEST:
        return {}
    text = _UNIT.sub("", unicodedata.normalize("NFKC", cell)).translate(_DASHES).strip()
    loss = _LOSS.fullmatch(text)
    sign, size = ("-", "".join(loss.groups(""))) if loss else ("", text.removeprefix("+"))
    found = {}
    for name, shape in _SHAPES.items():
        if match := shape.fullmatch(size.strip()):
            parts = match.groupdict("")
            whole = parts["whole"].replace(parts["gap"], "") or "0"
            found[name] = Decimal(f"{sign}{whole}.{parts['part']}{parts['power']}")
    return found


def roughly(cell: Cell) -> Decimal | None:
    """One of its meanings, which is enough to weigh what a column or a row is."""
    return max(meanings(cell).values(), key=abs, default=None)


def mark_shown_by(cells: Iterable[Cell]) -> str | None:
    """The decimal mark, if some cells can be read with only one and none needs the other."""
    clues = {next(iter(found)) for found in map(meanings, set(cells)) if len(found) == 1}
    return clues.pop() if len(clues) == 1 else None
