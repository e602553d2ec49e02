"""What an artifact needs in order to work, and which cells fit it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from artifacts.cells.rules.cells import KIND_NAMES, Cell, Packaging
from artifacts.rules.catalog import CATALOG, CellSet
from campaign.rules.phrases import listed
from campaign.rules.refusals import Refusal

# The cells that stand in for a C-cell, and how many times its shots they give.
_IN_PLACE_OF_C = {"h-cell": 10, "s-cell": 1}


@dataclass(frozen=True)
class Needs:
    sets: tuple[CellSet, ...] = ()  # any one of these powers it
    refuses: tuple[str, ...] = ()
    plug: bool = True  # for a powerpack
    broadcast: bool = True  # whether it can draw on broadcast power
    rounds: int = 0  # of ammunition in one set; each shot spends one
    rounds_name: str = "rounds"
    shots_name: str = "shots"  # a detector's are days

    def __bool__(self) -> bool:
        return bool(self.sets or self.rounds)

    @property
    def verb(self) -> str:
        return "Fire" if self.shots_name == Needs.shots_name else "Use one"

    @property
    def runs_for_days(self) -> bool:
        return bool(self) and self.shots_name.casefold() in ("day", "days")

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        sets = tuple(CellSet(**each) for each in stored["sets"])
        return cls(**{**stored, "sets": sets, "refuses": tuple(stored["refuses"])})


CATALOG_NEEDS = {
    **{key: Needs(entry.cells, entry.refuses) for key, entry in CATALOG.items()},
    "neural-bite-i": Needs(rounds=8, rounds_name="doses"),
}


def what_fits(needs: Needs) -> list[CellSet]:
    """The artifact's own sets, then those that stand in for its C-cells."""
    fitting = {each.cell: each for each in needs.sets}
    if own := fitting.get("c-cell"):
        for kind, times in _IN_PLACE_OF_C.items():
            if kind not in needs.refuses:
                shots = own.shots and own.shots * times
                fitting.setdefault(kind, replace(own, cell=kind, shots=shots))
    return list(fitting.values())


def set_for(cell: Cell, needs: Needs) -> CellSet | None:
    """The set that this kind of cell makes up, if the artifact takes it."""
    fitting = {each.cell: each for each in what_fits(needs)}
    return fitting.get(cell.kind) or fitting.get(cell.catalog_key)


def fit(cell: Cell, needs: Needs, *, interchangeable: bool) -> CellSet:
    """The set that a cell would be loaded as. Refuses one that does not fit."""
    if not needs.sets:
        raise Refusal("wrong_cell", "It takes no cells.")
    if cell.packaging is Packaging.POWERPACK and not needs.plug:
        raise Refusal("wrong_cell", "It has no plug for a powerpack.")
    own = set_for(cell, needs)
    if interchangeable:
        return own or needs.sets[0]
    if own is None:
        kinds = listed([f"{KIND_NAMES[each.cell]}s" for each in what_fits(needs)], "or")
        raise Refusal("wrong_cell", f"It takes {kinds}, not {KIND_NAMES[cell.kind]}s.")
    if cell.packaging is Packaging.MULTICELL and cell.size != own.count:
        raise Refusal(
            "wrong_cell",
            f"A multicell of {cell.size} replaces a set of {cell.size}, "
            f"and this takes a set of {own.count}.",
        )
    return own
