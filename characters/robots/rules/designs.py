"""A design: the parts that a player has picked, and what they cost."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Self

from campaign.rules.phrases import listed
from campaign.rules.refusals import Invalid
from characters.robots.rules.parts import ESSENTIALS, PARTS, Group, Part
from characters.robots.rules.tables import read_toml

MOST_FITTINGS = 100


@dataclass(frozen=True)
class Fitting:
    """So many copies of a part, each with the same steps of its upgrades."""

    part: Part
    count: int = 1
    upgrades: Mapping[str, int] = field(default_factory=dict)

    @property
    def structure(self) -> int:
        steps = (self.part.upgrades[key].structure * n for key, n in self.upgrades.items())
        return self.count * (self.part.structure + sum(steps))

    @property
    def power(self) -> int:
        steps = (self.part.upgrades[key].power * n for key, n in self.upgrades.items())
        return self.count * (self.part.power + sum(steps))

    def as_json(self) -> dict[str, Any]:
        return {"part": self.part.key, "count": self.count, "upgrades": dict(self.upgrades)}


@dataclass(frozen=True)
class Function:
    """One copy of a part, which can fail by itself."""

    key: str
    name: str
    fitting: Fitting

    @property
    def group(self) -> Group:
        return self.fitting.part.group


@dataclass(frozen=True)
class Design:
    fittings: tuple[Fitting, ...] = ()

    @classmethod
    def of(cls, parts: Iterable[Mapping[str, Any]]) -> Self:
        """From a list of parts as the API takes it. A count or an upgrade of 0 is left out."""
        fittings = [_fitting(f"parts.{place}", row) for place, row in enumerate(parts)]
        return cls(tuple(fitting for fitting in fittings if fitting.count))

    def as_json(self) -> list[dict[str, Any]]:
        return [fitting.as_json() for fitting in self.fittings]

    @property
    def structure(self) -> int:
        return sum(fitting.structure for fitting in self.fittings)

    @property
    def power(self) -> int:
        return sum(fitting.power for fitting in self.fittings)

    def fitted(self, group: Group) -> list[Fitting]:
        return [fitting for fitting in self.fittings if fitting.part.group is group]

    def copies(self) -> Counter[str]:
        copies: Counter[str] = Counter()
        for fitting in self.fittings:
            copies[fitting.part.key] += fitting.count
        return copies

    def functions(self) -> dict[str, Function]:
        """Every copy of every part, by its key. Several of a kind are numbered."""
        copies, seen, functions = self.copies(), Counter[str](), {}
        for fitting in self.fittings:
            for _ in range(fitting.count):
                key, name = fitting.part.key, fitting.part.name
                seen[key] += 1
                if copies[key] > 1:
                    key, name = f"{key}-{seen[key]}", f"{name} {seen[key]}"
                functions[key] = Function(key, name, fitting)
        return functions


def fit(design: Design, part: Part) -> Design:
    """Add a part. A propulsion unit, logic system or armor takes the place of the one there,
    and keeps its upgrades."""
    if part.group in ESSENTIALS and (rivals := design.fitted(part.group)):
        others = (fitting for fitting in design.fittings if fitting not in rivals)
        return Design((*others, Fitting(part, upgrades=rivals[0].upgrades)))
    plain = next(
        (each for each in design.fittings if each.part is part and not each.upgrades), None
    )
    if plain is None:
        return Design((*design.fittings, Fitting(part)))
    more = Fitting(part, plain.count + 1)
    return Design(tuple(more if each is plain else each for each in design.fittings))


def _fitting(attr: str, row: Mapping[str, Any]) -> Fitting:
    key, count, upgrades = row["part"], row.get("count", 1), row.get("upgrades", {})
    if key not in PARTS:
        hint = "".join(f" Did you mean {near}?" for near in get_close_matches(key, PARTS, n=1))
        raise Invalid(f"{attr}.part", f"There is no part called {key}.{hint}")
    part = PARTS[key]
    for name in upgrades:
        if name not in part.upgrades:
            has = listed(list(part.upgrades)) or "none"
            raise Invalid(
                f"{attr}.upgrades.{name}", f"{part.name} has no upgrade {name}. It has {has}."
            )
    return Fitting(part, count, {name: steps for name, steps in upgrades.items() if steps})


@dataclass(frozen=True)
class StockDesign:
    key: str
    name: str
    about: str
    design: Design


STOCK = {
    key: StockDesign(key, row["name"], row["about"], Design.of(row["parts"]))
    for key, row in read_toml("stock.toml").items()
}
