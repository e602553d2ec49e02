"""Finding words whatever their case and accents, and quoting what was found."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Self

from campaign.rules.alphabet import plain
from campaign.rules.phrases import say

MOST_TERMS = 8
WORDS_BEFORE, WORDS_QUOTED = 4, 18
GAP = "\x1f"  # in an event's gist, where a name goes

folded = lru_cache(maxsize=4096)(plain)  # the same names and stories are searched at every key


@dataclass(frozen=True)
class Query:
    """A text matches if it holds every term."""

    terms: tuple[str, ...]

    @classmethod
    def of(cls, typed: str) -> Self:
        return cls(tuple(dict.fromkeys(plain(typed).split()))[:MOST_TERMS])

    def matches(self, *texts: str) -> bool:
        text = "\n".join(map(folded, texts))
        return all(term in text for term in self.terms)

    def closeness(self, title: str) -> int:
        """0 for the very title, then one that starts so, one with such words, and any other."""
        title, typed = folded(title), " ".join(self.terms)
        tests = [title == typed, title.startswith(typed), f" {typed}" in title, self.matches(title)]
        return [*tests, True].index(True)

    def quote(self, texts: Iterable[str]) -> str:
        """A few words around the first term that is found, or else nothing."""
        for text in texts:
            if any(term in folded(text) for term in self.terms):
                words = text.split()
                hits = (
                    n for n, word in enumerate(words) if any(t in plain(word) for t in self.terms)
                )
                start = max(next(hits, 0) - WORDS_BEFORE, 0)
                end = start + WORDS_QUOTED
                return "…" * bool(start) + " ".join(words[start:end]) + "…" * (end < len(words))
        return ""


class Gist(NamedTuple):
    """All that some steps say, without the names, which differ from one viewer to the next."""

    words: str
    named: list[tuple[str, Any]]  # the style and key of each name


def gist_of(steps: Iterable[Sequence[Any]]) -> Gist:
    named: list[tuple[str, Any]] = []

    def leave_open(style: str, key: Any) -> str:
        if (style, key) not in named:
            named.append((style, key))
        return GAP

    return Gist(plain("\n".join(dict.fromkeys(say(step, leave_open) for step in steps))), named)
