"""How ratings and items are typed in."""

from typing import Any

from rest_framework.exceptions import ValidationError

from artifacts.gear import selectors
from artifacts.gear.rules.ratings import WAYS_OF_LIVING, category_name, in_words, rating_name
from campaign.core.inputs import Count, Name, Numeral, Shape, ask
from campaign.core.inputs.fields import label_of
from campaign.core.viewer import Viewer
from campaign.rules.phrases import listed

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
        name = category_name(super().to_internal_value(data))
        if name in WAYS_OF_LIVING:
            raise ValidationError("That rating holds no items. Name a category, such as tools.")
        return name


class ChosenCategory(CategoryName):
    """One that the campaign has. Anything in another would wear, with no rating to maintain it."""

    widget = "select"

    def options(self, viewer: Viewer, chosen: list[str]) -> dict[str, str]:
        return {name: label_of(name) for name in [*selectors.categories(viewer), *chosen] if name}

    def to_internal_value(self, data: Any) -> str:
        name, viewer = super().to_internal_value(data), self.context["viewer"].with_secrets
        usual = selectors.categories(viewer)
        if name not in usual and name not in selectors.categories_in_use(viewer):
            choices = listed([in_words(each) for each in usual], "or")
            raise ValidationError(f"Choose {choices}. The GM adds a category in a gear budget.")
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
    category: str = ask(ChosenCategory)
    caliber: int = ask(Caliber)
    quantity: int = ask(Count, default=1, min_value=1, label="No.")
