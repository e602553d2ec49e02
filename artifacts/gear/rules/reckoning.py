"""All that follows from one character's ratings and items."""

from collections.abc import Iterable
from dataclasses import dataclass

from artifacts.gear.rules import cash, loads, ratings
from artifacts.gear.rules.loads import Category, Item
from artifacts.gear.rules.ratings import SPENDING_CASH, Loadout
from campaign.rules.refusals import Refusal


@dataclass(frozen=True, kw_only=True)
class Reckoning:
    loadout: Loadout
    gear_points: int
    problems: list[Refusal]
    credits: int
    categories: dict[str, Category]


def reckon(loadout: Loadout, items: Iterable[Item], *, charisma: int, base: int) -> Reckoning:
    points = ratings.gear_points(loadout, charisma=charisma, base=base)
    return Reckoning(
        loadout=loadout,
        gear_points=points,
        problems=ratings.problems(loadout, points),
        credits=cash.allowance(loadout.rating(SPENDING_CASH)),
        categories=loads.categories(ratings.capacities(loadout), items),
    )
