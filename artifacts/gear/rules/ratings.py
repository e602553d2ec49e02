"""Gear Points, and the ratings that they are spread over."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from campaign.rules.refusals import Refusal

LIFESTYLE = "lifestyle"
SPENDING_CASH = "spending_cash"
WAYS_OF_LIVING = (LIFESTYLE, SPENDING_CASH)
CATEGORIES = ("weapons", "armor", "vehicles", "tools")
USUAL_CAP = 10
CAPACITY_PER_POINT = 10


@dataclass(frozen=True, kw_only=True)
class Loadout:
    """A character's budget, and how they spread it. `pooled` is the part given to the party."""

    budget_points: int = 0
    special: int = 0
    cap: int = USUAL_CAP
    extra_categories: Sequence[str] = ()
    ratings: Mapping[str, int] = field(default_factory=dict)
    pooled: Mapping[str, int] = field(default_factory=dict)

    @property
    def categories(self) -> tuple[str, ...]:
        return (*CATEGORIES, *self.extra_categories)

    @property
    def rating_names(self) -> tuple[str, ...]:
        return (*WAYS_OF_LIVING, *self.categories)

    @property
    def spent(self) -> int:
        return sum(self.ratings.values())

    @property
    def spread(self) -> list[tuple[str, int, int]]:
        """Each rating's name, its points, and how many of them are pooled."""
        return [(name, self.rating(name), self.pooled.get(name, 0)) for name in self.rating_names]

    def rating(self, name: str) -> int:
        return self.ratings.get(name, 0)


def rating_name(typed: str) -> str:
    return "_".join(typed.lower().split())


def category_name(typed: str) -> str:
    """One weapon is among the weapons."""
    name = rating_name(typed).replace("armour", "armor")
    return next((each for each in CATEGORIES if each.rstrip("s") == name.rstrip("s")), name)


def in_words(rating: str) -> str:
    return rating.replace("_", " ")


def added_categories(names: Iterable[str]) -> list[str]:
    """Those of the names that the rules do not list, once each."""
    return [
        name
        for name in dict.fromkeys(map(category_name, names))
        if name not in Loadout().rating_names
    ]


def with_categories(loadout: Loadout, extra: Sequence[str]) -> Loadout:
    """The points in a category that is taken away go back to the budget."""
    kept = Loadout(extra_categories=extra).rating_names
    return replace(
        loadout,
        extra_categories=extra,
        ratings={name: points for name, points in loadout.ratings.items() if name in kept},
        pooled={name: points for name, points in loadout.pooled.items() if name in kept},
    )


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
        if given and name in WAYS_OF_LIVING:
            detail = f"The party pool takes possession ratings, and {in_words(name)} is not one."
            found.append(Refusal("not_a_possession", detail))
        elif given > loadout.rating(name):
            detail = f"The {in_words(name)} rating of {loadout.rating(name)} cannot give {given}."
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
