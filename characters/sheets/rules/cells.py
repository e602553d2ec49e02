"""The cells of a spreadsheet, and how names in them are compared."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from string import ascii_uppercase
from typing import NamedTuple

# A workbook knows which of its cells are numbers, so those are never in doubt.
Cell = str | Decimal

# Where a cell may start for a program that splits on semicolons or tabs, and then a formula.
CELL_START, FORMULA = r"^|(?<=[;\t\r\n])", r"""(?=[\s"]{0,20}[-=+@])"""

_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_FORMULA_GUARD = re.compile(f"(?:{CELL_START})'{FORMULA}")
_ERROR = re.compile(
    r"#(REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!|##+)|Err:\d{3}", re.IGNORECASE
)
_WORD = re.compile(r"[^\W_]+")
_EMPTY = {"", "-", "–", "—", "--", "n/a", "N/A"}
_DITTOS = {
    *('"', '""', "''", "“", "”", "„", "″", "〃", '-"-', "-//-", "^", "^^", "↑"),
    *("ditto", "do.", "idem", "same", "as above", "same as above"),
}
_TOTAL = r"((grand|sub|running) ?)?(totals?|sums?|overall|result|σ)"
TOTAL = re.compile(rf"^{_TOTAL}\b( (for|of)\b)?|\b{_TOTAL}$")


class Uncalculated(str):
    """A formula that was saved without its value."""


class SheetRow(NamedTuple):
    """A row that is not blank, numbered as a spreadsheet program shows it."""

    number: int
    cells: tuple[Cell, ...]

    def cell(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else ""


class Name(NamedTuple):
    """A name, and where it was written. Names with one `key` are taken to be the same."""

    text: str
    key: str
    row: int
    column: str


@dataclass
class Worksheet:
    """One tab of a workbook, or the whole of a text file."""

    name: str = ""
    hidden: bool = False
    rows: list[SheetRow] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)


def is_empty(cell: Cell) -> bool:
    """A dash says that there is nothing, where a blank may mean "as above"."""
    return cell in _EMPTY


def is_ditto(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.lower() in _DITTOS


def is_total(cell: Cell) -> bool:
    """`Total`, `Mara subtotal` or `Total for Haven`."""
    return bool(TOTAL.search(words(cell)))


def fault_in(cell: Cell) -> str | None:
    """Why a cell holds no value, though it is not blank."""
    if isinstance(cell, Uncalculated):
        return "is a formula with no stored value. Open the file in a spreadsheet, and save it."
    if isinstance(cell, str) and _ERROR.fullmatch(cell):
        return "is a spreadsheet's error, not a value. Mend the cell."
    if isinstance(cell, str) and "\ufffd" in cell:
        return "has a letter that cannot be read. Choose another alphabet, or type it again."
    return None


def tidy(text: str) -> str:
    """Drop stray spaces, invisible characters and the apostrophe that keeps `=` from running."""
    text = _UNSEEN.sub("", text).strip()
    text = _FORMULA_GUARD.sub("", text) if "'" in text else text
    return unicodedata.normalize("NFC", " ".join(text.split()))


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case, article or full stop."""
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return folded.replace("’", "'").removeprefix("the ").removesuffix(".")


def words(cell: Cell) -> str:
    """A heading or a keyword without its case and punctuation: `Member_Of:` is `member of`."""
    return " ".join(_WORD.findall(name_key(str(cell))))


def letter(index: int) -> str:
    """A column's name: A to Z, then AA."""
    before, last = divmod(index, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]
