"""How ratings and items are typed in."""

from typing import Any

from rest_framework.exceptions import ValidationError

from artifacts.gear.rules.ratings import WAYS_OF_LIVING, rating_name
from campaign.core.inputs import Count, Name, Numeral, Shape, ask

MOST_POINTS = 1_000
MOST_CATEGORIES = 20
HIGHEST_CALIBER = 100


class RatingName(Name):
    """Typed in any letter case, and with spaces or underscores."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": 40, **options})

    def to_internal_value(self, data: Any) -> str:
        return rating_name(super().to_internal_value(data))


class CategoryName(RatingName):
    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        if name in WAYS_OF_LIVING:
            raise ValidationError("That rating holds no items. Name a category, such as tools.")
        return name


class Caliber(Numeral):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": 1, "max_value": HIGHEST_CALIBER, **options})


class RatingRow(Shape):
    name: str = ask(RatingName)
    rating: int = ask(Count, default=0, max_value=MOST_POINTS)
    pooled: int = ask(Count, default=0, max_value=MOST_POINTS, label="Pooled")


class GearRow(Shape):
    name: str = ask(Name)
    category: str = ask(CategoryName, style={"list": "categories"})
    caliber: int = ask(Caliber)
    quantity: int = ask(Count, default=1, min_value=1, label="No.")
