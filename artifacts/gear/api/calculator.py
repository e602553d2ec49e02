"""The loadout calculator, which stores nothing."""

from collections.abc import Mapping, Sequence
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.gear.inputs import MOST_CATEGORIES, MOST_POINTS, Caliber, CategoryName, RatingName
from artifacts.gear.rules import ratings
from artifacts.gear.rules.loads import Item
from artifacts.gear.rules.ratings import USUAL_CAP, Loadout
from artifacts.gear.rules.reckoning import reckon
from campaign.core.api.base import CalculatorApi
from campaign.core.api.output import ProblemSerializer
from campaign.core.api.schema import endpoint
from campaign.core.inputs import Count, Flag, Rows, Shape, ask
from campaign.rules.house_rules import HouseRules

MOST_ITEMS = 1_000


class PointsByRating(serializers.DictField):
    child = Count(max_value=MOST_POINTS)

    def to_internal_value(self, data: Any) -> dict[str, int]:
        if isinstance(data, dict) and len(data) > 2 * MOST_CATEGORIES:
            raise ValidationError(f"This takes at most {2 * MOST_CATEGORIES}.", "max_length")
        names = [RatingName().run_validation(key) for key in data] if isinstance(data, dict) else []
        if len(set(names)) < len(names):
            raise ValidationError("The same rating is named twice.", "repeated")
        return dict(zip(names, super().to_internal_value(data).values(), strict=True))


class CarriedItem(Shape):
    category: str = ask(CategoryName)
    caliber: int = ask(Caliber)
    quantity: int = ask(Count, default=1, min_value=1)
    stowed: bool = ask(Flag, default=False)


class LoadoutQuestion(Shape):
    """A rating with a name of its own is taken for a category that an ability adds."""

    budget_points: int = ask(Count, max_value=MOST_POINTS)
    charisma: int = ask(Count, max_value=MOST_POINTS)
    special: int = ask(Count, default=0, min_value=-MOST_POINTS, max_value=MOST_POINTS)
    base: int = ask(Count, default=HouseRules.gear_base, max_value=MOST_POINTS)
    cap: int = ask(Count, default=USUAL_CAP, max_value=MOST_POINTS)
    ratings: Mapping[str, int] | None = ask(PointsByRating, default=None)
    pooled: Mapping[str, int] | None = ask(PointsByRating, default=None)
    items: Sequence[CarriedItem] = ask(Rows, of=CarriedItem, most=MOST_ITEMS, default=())


class CategorySerializer(serializers.Serializer):
    load = serializers.IntegerField()
    capacity = serializers.IntegerField()
    wears = serializers.BooleanField()
    stow_to_mend = serializers.DictField(
        child=serializers.IntegerField(),
        help_text="How many of each item, by its id or, in the calculator, its place from 0.",
    )


class ReckoningSerializer(serializers.Serializer):
    problems = ProblemSerializer(many=True)
    gear_points = serializers.IntegerField()
    credits = serializers.IntegerField(help_text="What a game session brings.")
    categories = serializers.DictField(child=CategorySerializer())


class LoadoutCalculator(CalculatorApi):
    @endpoint(takes=LoadoutQuestion, gives=ReckoningSerializer)
    def post(self, request: Request) -> Response:
        """Gear Points, spending cash, and load against capacity in each category."""
        asked = self.body(LoadoutQuestion)
        loadout = Loadout(
            budget_points=asked.budget_points,
            special=asked.special,
            cap=asked.cap,
            extra_categories=ratings.added_categories(asked.ratings or ()),
            ratings=asked.ratings or {},
            pooled=asked.pooled or {},
        )
        items = [Item(key=str(place), **vars(item)) for place, item in enumerate(asked.items)]
        reckoning = reckon(loadout, items, charisma=asked.charisma, base=asked.base)
        return self.show(ReckoningSerializer, reckoning)
