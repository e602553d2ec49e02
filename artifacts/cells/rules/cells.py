"""A cell: its kind, its packaging and its charge."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any, Self

from artifacts.rules.catalog import CATALOG

FULL, DRAINED = Fraction(1), Fraction(0)

CATALOG_CELLS = tuple(key for key in CATALOG if key.endswith(("-cell", "-pack")))

# The materiel tables name cells by how they work: basic, recharging or continuous.
_COUNTS_AS = {
    **dict.fromkeys(("gas", "liquid", "solid", "plasmoid", "dynamo"), "c-cell"),
    **dict.fromkeys(("gravitational", "solar", "magnetic"), "s-cell"),
    **dict.fromkeys(("broadcast", "nuclear", "psionic"), "n-cell"),
}

KIND_NAMES = {
    **{key: CATALOG[key].name for key in CATALOG_CELLS},
    **{kind: f"{kind.title()} {CATALOG[key].name}" for kind, key in _COUNTS_AS.items()},
}

# A found cell of these kinds is full on a d100 at or under this. Any other always is.
PERCENT_FOUND_FULL = {"c-cell": 10, "h-cell": 80}


class Packaging(StrEnum):
    LOOSE = "loose"
    POWERPACK = "powerpack"
    MULTICELL = "multicell"


@dataclass(frozen=True)
class Cell:
    """One loose cell, or `size` of them in one package."""

    kind: str
    charge: Fraction = FULL
    packaging: Packaging = Packaging.LOOSE
    size: int = 1
    endless: bool = False  # a power source, from which any number can be taken

    @property
    def catalog_key(self) -> str:
        return _COUNTS_AS.get(self.kind, self.kind)

    @property
    def name(self) -> str:
        kind = KIND_NAMES[self.kind]
        if self.endless:
            return f"Power source of {kind}s"
        if self.packaging is Packaging.LOOSE:
            return kind
        return f"{self.packaging.title()} of {self.size} {kind}s"

    @property
    def percent(self) -> int:
        return math.ceil(self.charge * 100)

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"charge": str(self.charge)}

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        typed = {"charge": Fraction(stored["charge"]), "packaging": Packaging(stored["packaging"])}
        return cls(**{**stored, **typed})


def found(kind: str, roll: int) -> Cell:
    """A cell as it turns up in the ruins, by a d100."""
    is_full = roll <= PERCENT_FOUND_FULL.get(Cell(kind).catalog_key, 100)
    return Cell(kind, FULL if is_full else DRAINED)
