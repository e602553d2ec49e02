"""Stacks as a form lists them: no two alike in words."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from artifacts import facts
from artifacts.merging import Mark
from artifacts.models import Artifact
from artifacts.selectors.holdings import Holding, holder_name, label, marks_of
from campaign.core.viewer import Viewer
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


def in_words(held: Holding) -> str:
    return _in_words(held.quantity, held.name, held.holder_name, held.marks)


def choices(viewer: Viewer, stacks: Sequence[Artifact]) -> dict[str, str]:
    """Of stacks that the viewer may see. There may be hundreds, so none is described in full.

    Namesakes add the figures in which they differ or, failing that, a number.
    """
    namesakes = defaultdict(list)
    for stack in stacks:
        namesakes[label(viewer, stack), stack.holder_id, marks_of(viewer, stack)].append(stack)
    words = {}
    for (name, holder, marks), group in namesakes.items():
        whose, figures = holder_name(viewer, holder), _differences(viewer, group)
        for place, (stack, own) in enumerate(zip(group, figures, strict=True), 1):
            number = [f"no. {place}"] if figures.count(own) > 1 else []
            words[stack.id] = _in_words(stack.quantity, name, whose, marks, *own, *number)
    return {stack.id: words[stack.id] for stack in stacks}


def _in_words(quantity: int, name: str, holder: str, marks: Sequence[Mark], *more: str) -> str:
    """Such as "2 × Wrench (Kara, stowed)"."""
    count = f"{quantity:,} × " if quantity != 1 else ""
    return f"{count}{name} ({', '.join([holder, *[mark.words for mark in marks], *more])})"


def _differences(viewer: Viewer, group: Sequence[Artifact]) -> list[list[str]]:
    """For each of these namesakes, in the figures that the viewer knows."""
    if len(group) == 1:
        return [[]]
    known = [stack if facts.knows(viewer, stack) else None for stack in group]
    return [
        [
            say(figure)
            for name, say in _FIGURES.items()
            if (figure := getattr(stack, name, None))
            and any(getattr(other, name, None) != figure for other in known)
        ]
        for stack in known
    ]
