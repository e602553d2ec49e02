"""What Gear Points put on other apps' pages."""

from typing import Any

from django import template

from artifacts.gear.rules.loads import Category, Item
from artifacts.gear.rules.ratings import CATEGORIES, WAYS_OF_LIVING
from artifacts.gear.rules.reckoning import Reckoning
from artifacts.gear.selectors import loads
from artifacts.selectors import holdings
from characters.models import Character

register = template.Library()


@register.simple_tag(takes_context=True)
def piece_of(context: Any, artifact: str) -> loads.Piece | None:
    return loads.piece(holdings.known_stack(context["viewer"], artifact))


@register.simple_tag(takes_context=True)
def reckoning_of(context: Any, character: Character) -> Reckoning:
    return loads.reckoning(context["viewer"], character)


@register.simple_tag
def usual_categories() -> tuple[str, ...]:
    return CATEGORIES


@register.filter
def holds_items(rating: str) -> bool:
    return rating not in WAYS_OF_LIVING


@register.filter
def to_stow(category: Category) -> list[tuple[Item, int]]:
    counts = category.stow_to_mend
    return [(item, counts[item.key]) for item in category.items if item.key in counts]
