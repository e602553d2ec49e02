"""Telling which character or community a name in a sheet means."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher

from campaign.rules.limits import NAME_LENGTH
from characters.sheets.rules.cells import Name, words
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.known import Directory

NEW = "new"
MOST_NAMES = 500
ALIKE = 0.8

# By a name's key: the id that it means, or how a new one is spelled. Absent while in doubt.
Identities = dict[str, str | Name]

_MOST_OFFERED = 30


def identify(
    noun: str,
    names: Iterable[Name],
    known: Directory,
    findings: Findings,
    *,
    expected: bool = False,
) -> Identities:
    """Namesakes and near misses are asked about. So is a stranger, if all are `expected`."""
    first: dict[str, Name] = {}
    uses: Counter[str] = Counter()
    for name in names:
        first.setdefault(name.key, name)
        uses[name.key] += 1
    if len(first) > MOST_NAMES:
        findings.problem(f"A sheet may have {MOST_NAMES} different {noun} names. Split this one.")
        return {}
    spelled = {key: _plain(name) for key, name in known.names.items()}
    new: dict[str, str] = {}
    meant: Identities = {}
    for spelling, _ in uses.most_common():  # so that it is the slip that is asked about
        name, exact = first[spelling], known.by_spelling.get(spelling, [])
        if spelling in known.names or len(exact) == 1:
            meant[spelling] = exact[0] if exact else spelling
            continue
        if len(name.text) > NAME_LENGTH:
            findings.problem(f"A name may have {NAME_LENGTH} characters.", name.row, name.column)
        plain, before = _plain(name.text), known.aliases.get(spelling)
        offered = exact or _like(plain, spelled, 0 if expected else ALIKE)
        options = {key: known.label(key) for key in [*filter(None, [before]), *offered]}
        if not exact:
            # `Guard 1` and `Guard 2` are no slip of the pen.
            others = {key: each for key, each in new.items() if _letters(each) != _letters(plain)}
            others |= {key: each for key, each in new.items() if each == plain}
            alike = _like(plain, others, ALIKE)
            options |= {key: f"{first[key].text}, of row {first[key].row}" for key in alike}
            options[NEW] = f"A new {noun}"
        question = f"Which {noun} is “{name.text}” in row {name.row}, column {name.column}?"
        answer: str | None = NEW
        if list(options) != [NEW]:
            default = None if exact else before
            answer = findings.ask(f"{noun}-{spelling}", question, options, default)
        if answer == NEW:
            meant[spelling], new[spelling] = name, plain
        elif answer:
            meant[spelling] = first[answer] if answer in new else answer
    return {spelling: meant[spelling] for spelling in first if spelling in meant}


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFD", words(name[:NAME_LENGTH]))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _letters(name: str) -> str:
    return re.sub(r"[\d ]", "", name)


def _like(name: str, known: Mapping[str, str], least: float) -> list[str]:
    """Likeliest first. `Tobin` is very like `Tobin Two-Hats`."""
    matcher, likeness = SequenceMatcher(b=name), {}
    for key, other in known.items():
        matcher.set_seq1(other)
        part = name and other and (f" {name} " in f" {other} " or f" {other} " in f" {name} ")
        likeness[key] = 1 if part else matcher.quick_ratio() >= ALIKE and matcher.ratio()
    alike = [key for key in known if likeness[key] >= least]
    return sorted(alike, key=lambda key: -likeness[key])[:_MOST_OFFERED]
