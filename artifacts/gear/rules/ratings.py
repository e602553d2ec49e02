"""Gear Points, and the ratings that they are spread over."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from campaign.rules.refusals import Refusal

LIFESTYLE = "lifestyle"
SPENDING_CASH = "spending_cash"
CATEGORIES = ("weapons", "armor", "vehicles", "tools")
USUAL_CAP = 10
CAPACITY_PER_POINT = 10


@dataclass(frozen=True, kw_only=True)
class Loadout:
    """A character's budget, and how they spread it. `pooled` is the part given to the party."""

    budget_points: int = 0
    special: int = 0
    cap: int = USUAL_CAP
    extra_categories: tuple[str, ...] = ()
    ratings: Mapping[str, int] = field(default_factory=dict)
    pooled: Mapping[str, int] = field(default_factory=dict)

    @property
    def categories(self) -> tuple[str, ...]:
        return (*CATEGORIES, *self.extra_categories)

    @property
    def rating_names(self) -> tuple[str, ...]:
        return (LIFESTYLE, SPENDING_CASH, *self.categories)

    @property
    def spent(self) -> int:
        return sum(self.ratings.values())

    def rating(self, name: str) -> int:
        return self.ratings.get(name, 0)


def in_words(rating: str) -> str:
    return rating.replace("_", " ")


def charisma_modifier(charisma: int) -> int:
    return (charisma - 10) // 2


def gear_points(loadout: Loadout, *, charisma: int, base: int) -> int:
    return max(loadout.budget_points + charisma_modifier(charisma) + loadout.special + base, 0)


def problems(loadout: Loadout, points: int) -> list[Refusal]:
    """Every rule that the spread breaks, given the character's Gear Points."""
    found = []
    if loadout.spent > points:
        detail = f"The ratings add up to {loadout.spent}, and there are {points} Gear Points."
        found.append(Refusal("over_budget", detail))
    for name, rating in loadout.ratings.items():
        if rating > loadout.cap:
            detail = f"The {in_words(name)} rating is {rating}, and the cap is {loadout.cap}."
            found.append(Refusal("over_cap", detail))
    for name, given in loadout.pooled.items():
        if given > loadout.rating(name):
            detail = f"A {in_words(name)} rating of {loadout.rating(name)} cannot give {given}."
            found.append(Refusal("over_rating", detail))
    return found


def capacities(loadout: Loadout) -> dict[str, int]:
    """The load that the character maintains in each category, on the points that they kept."""
    return {
        name: max(loadout.rating(name) - loadout.pooled.get(name, 0), 0) * CAPACITY_PER_POINT
        for name in loadout.categories
    }


def pool_capacities(loadouts: Iterable[Loadout]) -> dict[str, int]:
    """The load that the party maintains, on the points that it was given."""
    pool = dict.fromkeys(CATEGORIES, 0)
    for loadout in loadouts:
        for name, given in loadout.pooled.items():
            pool[name] = pool.get(name, 0) + given * CAPACITY_PER_POINT
    return pool
