"""The cells of a spreadsheet, and how names in them are compared."""

import re
import unicodedata
from decimal import Decimal
from string import ascii_uppercase
from typing import NamedTuple

# A workbook knows which of its cells are numbers, so those are never in doubt.
Cell = str | Decimal

_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_FORMULA_GUARD = re.compile(r"^'(?=[-=+@])")


class Row(NamedTuple):
    """A row that is not blank, numbered as a spreadsheet program shows it."""

    number: int
    cells: tuple[Cell, ...]

    def cell(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else ""


def tidy(text: str) -> str:
    """Drop stray spaces, invisible characters and the apostrophe that keeps `=` from running."""
    text = " ".join(_UNSEEN.sub("", text).split())
    return _FORMULA_GUARD.sub("", unicodedata.normalize("NFC", text))


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case, article or full stop."""
    folded = unicodedata.normalize("NFKC", tidy(name)).casefold()
    return folded.removeprefix("the ").removesuffix(".")


def words(cell: Cell) -> str:
    """A heading or a keyword without its case and punctuation: `Member_Of:` is `member of`."""
    return " ".join(re.findall(r"[^\W_]+", name_key(str(cell))))


def letter(index: int) -> str:
    """A column's name: A to Z, then AA."""
    before, last = divmod(index, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]
