"""Load against capacity, the Wear that too much of it brings, and what stowing would mend."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Item:
    """A stack of gear, of which `stowed` are put away."""

    key: str = ""
    category: str
    caliber: int
    quantity: int = 1
    stowed: int = 0

    @property
    def ready(self) -> int:
        return max(self.quantity - self.stowed, 0)

    @property
    def load_of_one(self) -> int:
        return self.caliber**2

    @property
    def load(self) -> int:
        return self.ready * self.load_of_one


@dataclass(frozen=True)
class Category:
    """What one holder has in one category."""

    capacity: int
    items: tuple[Item, ...]

    @property
    def load(self) -> int:
        return sum(item.load for item in self.items)

    @property
    def excess(self) -> int:
        return max(self.load - self.capacity, 0)

    @property
    def wears(self) -> bool:
        return self.excess > 0


def categories(capacities: Mapping[str, int], items: Iterable[Item]) -> dict[str, Category]:
    """Sort a holder's items. A category that they have no rating in maintains nothing."""
    held: dict[str, list[Item]] = {name: [] for name in capacities}
    for item in items:
        held.setdefault(item.category, []).append(item)
    return {name: Category(capacities.get(name, 0), tuple(held[name])) for name in held}


def wear_gained(categories: Iterable[Category], *, days: int) -> dict[str, int]:
    """By item key. Wear does not change an item's load, so every one of the days is alike."""
    return {
        item.key: days
        for category in categories
        if category.wears
        for item in category.items
        if item.ready
    }


def stowing_that_mends(category: Category) -> dict[str, int]:
    """How many of each item to stow: as few as will do, the last of them as small as will do."""
    excess = category.excess
    ready = sorted((item for item in category.items if item.ready), key=lambda item: item.caliber)
    stow: dict[str, int] = {}
    while excess > 0:
        item = next((each for each in ready if each.load_of_one >= excess), ready[-1])
        # Stop short of the last one needed, since something smaller may finish the job.
        count = min(max((excess - 1) // item.load_of_one, 1), item.ready - stow.get(item.key, 0))
        stow[item.key] = stow.get(item.key, 0) + count
        excess -= count * item.load_of_one
        if stow[item.key] == item.ready:
            ready.remove(item)
    return stow
