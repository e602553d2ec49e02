"""Ids as a campaign file writes them: `<1>`, `<2>` and so on, wherever they occur in any text.

They are numbered in their own order, and a restore deals out new ones in that same order. So the
copy exports to the same bytes, and whatever was sorted by id stays sorted.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from campaign.models import new_id
from campaign.models.base import ID_LENGTH

_ID = rf"(?<![a-z0-9])[a-z2-7]{{{ID_LENGTH}}}(?![a-z0-9])"
_ID_OR_LOOKALIKE = re.compile(rf"{_ID}|<(?=[0-9]*>)")
_FILE_ID = re.compile("<[0-9]*>")
_KEY = re.compile(r"[^\s/]{,64}")  # an id, or a subject's key; not prose or a pasted link
_ESCAPE = "<>"  # stands for the `<` of text that would read as an id


def to_file(ids: Iterable[str]) -> Callable[[str], str]:
    names = {id: f"<{number}>" for number, id in enumerate(sorted(ids), 1)} | {"<": _ESCAPE}
    return lambda text: _ID_OR_LOOKALIKE.sub(lambda found: names.get(found[0], found[0]), text)


class FromFile:
    """Changes text back, and raises KeyError for an id past the count."""

    def __init__(self, count: int) -> None:
        ids = sorted(new_id() for _ in range(count))
        self.names = {f"<{number}>": id for number, id in enumerate(ids, 1)} | {_ESCAPE: "<"}
        self.strays: set[str] = set()

    def __call__(self, text: str) -> str:
        if len(text) >= ID_LENGTH and _KEY.fullmatch(text):
            self.strays.update(re.findall(_ID, text))
        return _FILE_ID.sub(lambda found: self.names[found[0]], text) if "<" in text else text


def throughout(value: Any, change: Callable[[str], str]) -> Any:
    """Change every string in a JSON value, its keys too."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list):
        return [throughout(each, change) for each in value]
    if isinstance(value, dict):
        return {change(key): throughout(each, change) for key, each in value.items()}
    return value
