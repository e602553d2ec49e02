"""Load against capacity, the Wear that too much of it brings, and what stowing would mend."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Item:
    """A stack of gear."""

    key: str
    category: str
    caliber: int
    quantity: int = 1
    stowed: bool = False

    @property
    def load_of_one(self) -> int:
        return self.caliber**2

    @property
    def load(self) -> int:
        return 0 if self.stowed else self.quantity * self.load_of_one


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

    @property
    def ready(self) -> list[Item]:
        return [item for item in self.items if not item.stowed]

    @property
    def stow_to_mend(self) -> dict[str, int]:
        """How many of each item: as few as will do, the last of them as small as will do."""
        excess = self.excess
        ready = sorted(self.ready, key=lambda item: (item.caliber, item.quantity))
        stow: Counter[str] = Counter()
        while excess > 0:
            item = next((each for each in ready if each.load_of_one >= excess), ready[-1])
            # Stop short of the last one needed, since something smaller may finish the job.
            count = min(max((excess - 1) // item.load_of_one, 1), item.quantity - stow[item.key])
            stow[item.key] += count
            excess -= count * item.load_of_one
            if stow[item.key] == item.quantity:
                ready.remove(item)
        return dict(stow)


def categories(capacities: Mapping[str, int], items: Iterable[Item]) -> dict[str, Category]:
    """Sort a holder's items. A category that they have no rating in maintains nothing."""
    held: dict[str, list[Item]] = {name: [] for name in capacities}
    for item in items:
        held.setdefault(item.category, []).append(item)
    return {name: Category(capacities.get(name, 0), tuple(held[name])) for name in held}


def wearing(categories: Iterable[Category]) -> list[Item]:
    """What gains 1 Wear at a day's end. Wear changes no load, so the next day is the same."""
    return [item for category in categories if category.wears for item in category.ready]
