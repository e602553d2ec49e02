"""Markdown tables, as notes apps and chats keep them."""

import re
from collections.abc import Iterable, Iterator

_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-:| \t]+$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
# Each keeps its first group. Lengths are bounded, so that no cell is searched over and over.
_MARKS = [
    re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]"),
    re.compile(r"!?\[([^\[\]]{0,500})\]\([^()]{0,2000}\)"),
    re.compile(r"(?<![\\*])\*{1,3}(?=[^\s*])([^*]{1,2000})(?<![\s\\])\*{1,3}"),
    re.compile(r"(?<![\\\w])_{1,3}(?=[^\s_])([^_]{1,2000})(?<![\s\\])_{1,3}(?!\w)"),
    re.compile(r"`([^`]{1,2000})`"),
    re.compile(r"==([^=]{1,2000})=="),
    re.compile(r"\\([!-/:-@\[-`{-~])"),
]
_PIPED_LINK = re.compile(r"\[\[[^\[\]|]{0,200}\|([^\[\]|]{1,200})\]\]")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def is_markdown(sample: str) -> bool:
    """It has the rule that goes under a header, or every line with a bar is between two."""
    barred = [line.strip() for line in sample.split("\n") if "|" in line][:20]
    fenced = barred and all(line[0] == line[-1] == "|" for line in barred)
    return bool(fenced or _RULE.search(sample))


def markdown_records(lines: Iterable[str]) -> Iterator[list[str]]:
    """The cells of each line. A heading is a row of one cell, and other prose is blank."""
    for line in lines:
        line = _PIPED_LINK.sub(r"\1", line.strip())
        if "|" in line:
            yield [_plain(cell) for cell in _BAR.split(line.removeprefix("|"))]
        else:
            yield [_plain(line.strip("# "))] if line.startswith("#") else []


def _plain(cell: str) -> str:
    for marks in _MARKS:
        cell = marks.sub(r"\1", cell)
    return _BREAK.sub(" ", cell)
