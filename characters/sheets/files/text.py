"""CSV, TSV and pasted text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

import chardet

from campaign.rules.refusals import Invalid
from characters.sheets.files.grid import LAST_ROW, MOST_CELLS, Grid, TooLarge
from characters.sheets.files.markdown import is_markdown, markdown_records
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.header import HEADER_WITHIN_ROWS, known_headings

SEPARATORS = ",;\t|"
LONGEST_LINE = 100_000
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
_UNICODE = ["utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_SAMPLE = 20_000


def read_text(data: bytes, findings: Findings) -> Grid:
    if max(data.count(b"\n"), data.count(b"\r")) > LAST_ROW:
        raise TooLarge(f"it has more than {LAST_ROW:,} lines")
    # Line by line, since as one string it could take four bytes a letter.
    text = io.TextIOWrapper(io.BytesIO(data), _encoding(data, findings), errors="replace")
    sample = text.read(_SAMPLE)
    text.seek(0)
    lines = iter(partial(text.readline, LONGEST_LINE + 1), "")
    markdown = is_markdown(sample)
    separator = "|" if markdown else max(SEPARATORS, key=partial(_fit, sample))
    if data.count(separator.encode()) > 4 * MOST_CELLS:
        raise TooLarge(f"it has more than {MOST_CELLS:,} cells")
    lines = _within_limit(lines)
    records = markdown_records(lines) if markdown else _records(lines, separator, strict=True)
    grid, number = Grid(), 0
    grid.start_tab()
    try:
        for number, cells in enumerate(records, 1):
            grid.add(number, cells)
    except csv.Error as error:
        raise Invalid(
            "file",
            f"Row {number + 1} cannot be read ({error}). Look for a quotation mark that is never "
            'closed. One within a cell is written twice, as in "Tobin ""Two-Hats""".',
        ) from error
    return grid


def _encoding(data: bytes, findings: Findings) -> str:
    """A few names are little to tell code pages apart by, so the GM can overrule the guess."""
    guess = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        include_encodings=[*_UNICODE, *ENCODINGS],
        compat_names=False,
    )["encoding"]
    if guess is None:
        raise Invalid("file", "This is not text that can be read. Save it as CSV UTF-8 or XLSX.")
    guess = codecs.lookup(guess).name.replace("-", "_")
    if (guess in _UNICODE or data.isascii()) and "encoding" not in findings.answers:
        return guess
    text = "If accents look wrong, which alphabet was the file saved in?"
    return findings.ask("encoding", text, {guess: "Unicode"} | ENCODINGS, guess) or guess


def _within_limit(lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise TooLarge(f"line {number:,} has more than {LONGEST_LINE:,} characters")
        yield line.removeprefix("\ufeff")


def _records(lines: Iterable[str], separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(
        _as_csv(lines, separator), delimiter=separator, skipinitialspace=True, strict=strict
    )


def _as_csv(lines: Iterable[str], separator: str) -> Iterator[str]:
    """Mend what is typed by hand: a bare `"` as a ditto mark, and spaces after a closing quote."""
    ditto = re.compile(rf'(^|[{separator}]) *" *(?=[{separator}]|$)')
    spaced = re.compile(rf'" +(?=[{separator}]|$)')
    in_quotes = False
    for line in lines:
        if '"' in line:
            quoted, dittos = ditto.subn(r'\1""""', line)
            bare = not in_quotes and dittos == line.count('"')
            line = quoted if bare else spaced.sub('"', line)
            in_quotes ^= line.count('"') % 2 == 1
        yield line


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator brings out a header. Failing that, it splits the most rows."""
    records = _records(io.StringIO(sample), separator, strict=False)
    split = [row for row in islice(filter(any, records), HEADER_WITHIN_ROWS) if len(row) > 1]
    headings = max(map(known_headings, split), default=0)
    return headings if headings > 1 else 0, len(split)
