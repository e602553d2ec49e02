"""A request as a sentence. Like a story, it is put into words when it is read."""

from collections.abc import Callable, Mapping
from typing import Any

from campaign.core.journal.commands import Command
from campaign.rules.phrases import TEXT, Step

Wish = Callable[[Mapping[str, Any]], list[Step]]

_wishes: dict[str, Wish] = {}
_verbs: dict[str, str] = {}


def wish(kind: type[Command], verb: str) -> Callable[[Wish], Wish]:
    """Register what a request of this kind says, given its input: a sentence, then particulars."""

    def add(says: Wish) -> Wish:
        _wishes[kind.kind] = says
        _verbs[kind.kind] = verb
        return says

    return add


def verb_of(kind: type[Command]) -> str:
    """What a player asks to do, where the kind's label is the GM's word for it."""
    return _verbs.get(kind.kind, kind.label.lower())


def said(kind: type[Command], asked: Mapping[str, Any], fields: list[list[str]]) -> list[Step]:
    """A kind that has registered nothing is told by its label and its form's fields."""
    if kind.kind in _wishes:
        return _wishes[kind.kind](asked)
    return [TEXT(text=kind.label), *(TEXT(text=": ".join(each)) for each in fields)]
