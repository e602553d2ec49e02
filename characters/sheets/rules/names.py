"""Telling which character or community a name in a sheet means."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher

from characters.sheets.rules.cells import name_key, words
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.table import Name

NEW = "new"
MOST_NAMES = 500

_MOST_OFFERED = 30
_ALIKE = 0.8


@dataclass(frozen=True)
class Known:
    """One that the campaign has. Its label tells it from a namesake."""

    name: str
    label: str


def identify(
    noun: str,
    names: Iterable[Name],
    known: Mapping[str, Known],
    findings: Findings,
    *,
    expected: bool = False,
) -> dict[str, str | Name]:
    """By `name_key`: the id that a name means, or its first spelling if it is new.

    Namesakes and near misses are asked about. So is a stranger, if all are `expected`.
    """
    first: dict[str, Name] = {}
    for name in names:
        first.setdefault(name_key(name.text), name)
    if len(first) > MOST_NAMES:
        findings.problem(f"A sheet may have {MOST_NAMES} different {noun} names. Split this one.")
        return {}
    by_name: dict[str, list[str]] = {}
    for key, each in known.items():
        for spelling in {name_key(each.name), name_key(each.label)}:
            by_name.setdefault(spelling, []).append(key)
    spelled = {key: words(each.name) for key, each in known.items()}

    meant: dict[str, str | Name] = {}
    for spelling, name in first.items():
        offered = by_name.get(spelling) or _like(
            words(name.text), spelled, 0 if expected else _ALIKE
        )
        if len(by_name.get(spelling, ())) == 1 or not offered:
            meant[spelling] = offered[0] if offered else name
            continue
        options = {key: known[key].label for key in offered}
        if spelling not in by_name:
            options[NEW] = f"A new {noun}"
        question = f"Which {noun} is “{name.text}” in row {name.row}, column {name.column}?"
        if answer := findings.ask(f"{noun}-{spelling}", question, options):
            meant[spelling] = name if answer == NEW else answer
    return meant


def _like(name: str, known: Mapping[str, str], least: float) -> list[str]:
    """Likeliest first. `Tobin` is very like `Tobin Two-Hats`."""
    matcher, likeness = SequenceMatcher(b=name), {}
    for key, other in known.items():
        matcher.set_seq1(other)
        part = name and other and (f" {name} " in f" {other} " or f" {other} " in f" {name} ")
        likeness[key] = 1 if part else matcher.quick_ratio() >= _ALIKE and matcher.ratio()
    alike = [key for key in known if likeness[key] >= least]
    return sorted(alike, key=lambda key: -likeness[key])[:_MOST_OFFERED]
