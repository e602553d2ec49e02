"""Explanations are stored as codes with arguments, and put into words for each viewer.

That is how one can keep a secret today and tell it later. Codes are stored data: reword a
phrase freely, but keep its code and the names of its arguments.
"""

import string
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from campaign.rules import points
from campaign.rules.numerals import roman


class Step(NamedTuple):
    """One thing said: a step of a line's arithmetic, a summary or a warning."""

    code: str
    args: dict[str, Any]


Namer = Callable[[str, Any], str]

_WORDS: dict[str, str] = {}
_STYLES: dict[str, Callable[[Any], str]] = {
    "": str,
    "number": "{:,}".format,
    "points": points.pretty,
    "signed": points.signed,
    "roman": roman,
}


class Phrase:
    """Words with gaps. A gap's style is one of:

    - `{pool:points}`, `{loss:signed}`, `{count:number}`, `{level:roman}`;
    - `{heads:survivor|survivors}`, a number with its noun;
    - `{reason:step}`, another step;
    - `{who:character}`, `{where:community}` and the like: an id or ids, named for the viewer.
    """

    def __init__(self, code: str, words: str) -> None:
        if _WORDS.setdefault(code, words) != words:
            raise ValueError(f"Two phrases share the code {code}")
        self.code = code

    def __call__(self, **args: Any) -> Step:
        return Step(self.code, args)


TEXT = Phrase("text", "{text}")


def listed(words: list[str], conjunction: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def say(step: Sequence[Any], name: Namer = lambda _style, key: str(key)) -> str:
    """Put a step into words. Arguments are never read as templates, so users' text stays text."""
    code, args = step
    return "".join(
        words + _fill(args[gap], style, name) if gap else words
        for words, gap, style in _parts(code)
    )


@cache
def _parts(code: str) -> list[tuple[str, str | None, str]]:
    return [
        (words, gap, style or "") for words, gap, style, _ in string.Formatter().parse(_WORDS[code])
    ]


def _fill(value: Any, style: str, name: Namer) -> str:
    if style == "step":
        return say(value, name)
    if isinstance(value, list | tuple):
        return listed([_fill(each, style, name) for each in value])
    if style in _STYLES:
        return _STYLES[style](value)
    if "|" in style:
        one, many = style.split("|")
        return f"{value:,} {one if value == 1 else many}"
    return name(style, value)
