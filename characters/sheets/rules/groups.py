"""One cell may name several characters or communities, or the whole party."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from characters.sheets.rules.cells import Name, name_key, words
from characters.sheets.rules.findings import Findings

_EVERYONE = ("party", "group", "team", "crew", "pcs", "characters", "players")
PARTY = {
    *(
        f"{whole}{them}"
        for whole in ("", "whole ", "entire ", "full ", "all ")
        for them in _EVERYONE
    ),
    *(f"all {count}" for count in ("three", "four", "five", "six", "of them", "of us")),
    *("all", "each", "everyone", "everybody", "party all"),
}
LONGEST_LIST = 4_000

_BETWEEN = re.compile(r"[,;&+/|、]|\band\b", re.IGNORECASE)
_EXCEPT = re.compile(
    r"(.{1,30}?)[ ,(]{1,3}"
    r"(?:(?:except(?: for)?|but(?: not)?|not|minus|without|bar|less) |[-−–] ?)(.+?)\)?",
    re.IGNORECASE,
)
_MOST_WORDS = 8


def names_in(said: str, known: Collection[str]) -> list[str]:
    """The known names that these words are, one after another. Empty, if a word is left over."""
    left, found = said[:LONGEST_LIST].split(), []
    while left:
        runs = (" ".join(left[:size]) for size in range(min(len(left), _MOST_WORDS), 0, -1))
        if name := next((run for run in runs if run in known), None):
            found.append(name)
        elif left[0] != "and":
            return []
        left = left[len((name or "and").split()) :]
    return found


@dataclass(frozen=True)
class Group:
    """Those named, or else the whole party but for those named."""

    names: tuple[str, ...]
    party: bool = False

    def at(self, cell: Name) -> list[Name]:
        if self.party or self.names == (cell.text,):
            return [cell]
        return [cell._replace(text=text, key=name_key(text)) for text in self.names]


class Groups:
    """Splits cells. `known` has the names that the campaign or the sheet has, by `words`."""

    def __init__(self, known: Mapping[str, str], findings: Findings, *, asking: bool) -> None:
        self._known, self._findings, self._asking = known, findings, asking
        self._split: dict[str, Group] = {}

    @staticmethod
    def single(text: str) -> bool:
        return not _BETWEEN.search(text) and not _party_but(text) and words(text) not in PARTY

    def of(self, cell: Name) -> Group:
        if cell.text not in self._split:
            self._split[cell.text] = self._read(cell)
        return self._split[cell.text]

    def _read(self, cell: Name) -> Group:
        said = words(cell.text)
        if said in self._known:
            return Group((cell.text,))
        if said in PARTY:
            return Group((), party=True)
        if left_out := _party_but(cell.text):
            return Group(_parts(left_out), party=True)
        parts = _parts(cell.text)
        if all(words(part) in self._known for part in parts) and parts:
            return Group(parts)
        # A name may hold a comma, and a cell's line breaks have become spaces.
        if (self._asking or parts[1:]) and (names := names_in(said, self._known)):
            return Group(tuple(self._known[name] for name in dict.fromkeys(names)))
        if self._asking and parts[1:]:
            question = f"Is “{cell.text}” in row {cell.row}, column {cell.column} one name?"
            options = {"several": f"No: it is {len(parts)} names", "one": "Yes"}
            if self._findings.ask(f"names-{cell.key}", question, options) == "several":
                return Group(parts)
        return Group((cell.text,))


def _parts(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, _BETWEEN.split(text)))))


def _party_but(text: str) -> str | None:
    found = _EXCEPT.fullmatch(text)
    return found[2] if found and words(found[1]) in PARTY else None
