"""Stacks as a form lists them: no two alike in words."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from artifacts.selectors.holdings import Holding
from campaign.rules.numerals import roman
from campaign.rules.points import pretty

_FIGURES: dict[str, Callable[[Any], str]] = {
    "value_points": lambda points: f"{pretty(points)} points",
    "value_ranks": lambda ranks: f"{ranks} rank{'s' * (ranks != 1)}",
    "price": lambda price: f"{pretty(price)} Ð",
    "tech_level": lambda level: f"Tech Level {roman(level)}",
    "category": str,
    "caliber": lambda caliber: f"Caliber {roman(caliber)}",
}


def in_words(held: Holding, *more: str) -> str:
    """Such as "2 × Wrench (Kara, stowed)"."""
    count = f"{held.quantity:,} × " if held.quantity != 1 else ""
    about = [held.holder_name, *(mark.words for mark in held.marks), *more]
    return f"{count}{held.name} ({', '.join(about)})"


def choices(holdings: Sequence[Holding]) -> dict[str, str]:
    """Namesakes add the figures in which they differ or, failing that, a number."""
    namesakes = defaultdict(list)
    for held in holdings:
        namesakes[held.name, held.holder, held.marks].append(held)
    words = {}
    for group in namesakes.values():
        figures = [_differences(held, group) for held in group]
        for place, (held, own) in enumerate(zip(group, figures, strict=True), 1):
            number = [f"no. {place}"] if figures.count(own) > 1 else []
            words[held.id] = in_words(held, *own, *number)
    return {held.id: words[held.id] for held in holdings}


def _differences(held: Holding, group: Sequence[Holding]) -> list[str]:
    return [
        say(figure)
        for name, say in (_FIGURES.items() if len(group) > 1 else ())
        if (figure := getattr(held.known, name, None))
        and any(getattr(other.known, name, None) != figure for other in group)
    ]
