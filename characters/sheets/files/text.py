"""CSV, TSV and pasted text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from charset_normalizer import from_bytes

from campaign.rules.refusals import Invalid
from characters.sheets.files.grid import LAST_ROW, MOST_CELLS, Grid, TooLarge
from characters.sheets.rules.columns import HEADER_WITHIN_ROWS, known_headings
from characters.sheets.rules.findings import Findings

SEPARATORS = ",;\t|"
ENCODINGS = {
    "utf_8": "Unicode",
    "cp1252": "Western (Windows)",
    "mac_roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp932": "Japanese",
    "gb18030": "Chinese",
    "cp949": "Korean",
}
# A few names are too little to tell code pages apart by, so the GM can overrule the guess.
_USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SAMPLE = 20_000


def decode(data: bytes, findings: Findings) -> str:
    chosen = findings.answers.get("encoding")
    matches = from_bytes(
        data, cp_isolation=[chosen] if chosen in ENCODINGS else _USUAL, threshold=1
    )
    # The library ranks by likeness to prose, which a table of names and numbers has little of.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None:
        raise Invalid("file", "This is not text that can be read. Save it as CSV UTF-8 or XLSX.")
    if chosen or match.encoding == "cp1252":
        text = "If accents look wrong, which alphabet was the file saved in?"
        findings.ask("encoding", text, ENCODINGS, "cp1252")
    return str(match)


def read_text(text: str) -> Grid:
    separator = max(SEPARATORS, key=lambda separator: _fit(text[:_SAMPLE], separator))
    if max(text.count("\n"), text.count("\r")) > LAST_ROW:
        raise TooLarge(f"it has more than {LAST_ROW:,} lines")
    if text.count(separator) > 4 * MOST_CELLS:
        raise TooLarge(f"it has more than {MOST_CELLS:,} cells")
    # Strict reading catches a quote left open, but would also refuse a space after a closing one.
    text = re.sub(rf'" +(?=[{separator}\r\n]|\Z)', '"', text)
    grid, number = Grid(), 0
    try:
        for number, cells in enumerate(_records(text, separator, strict=True), 1):
            grid.add("", number, cells)
    except csv.Error as error:
        raise Invalid(
            "file",
            f"Row {number + 1} cannot be read ({error}). Look for a quotation mark that is never "
            'closed. One within a cell is written twice, as in "Tobin ""Two-Hats""".',
        ) from error
    return grid


def _records(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator brings out a header. Failing that, it splits the most rows."""
    rows = list(islice(filter(any, _records(sample, separator, strict=False)), HEADER_WITHIN_ROWS))
    split = [row for row in rows if len(row) > 1]
    headings = max(map(known_headings, split), default=0)
    return headings if headings > 1 else 0, len(split)
