"""What Gear Points put on other apps' pages."""

from typing import Any

from django import template

from artifacts.gear import selectors
from artifacts.gear.rules.loads import Category, Item
from artifacts.gear.rules.ratings import WAYS_OF_LIVING
from artifacts.gear.rules.reckoning import Reckoning

register = template.Library()


@register.simple_tag(takes_context=True)
def piece_of(context: Any, artifact: str) -> Item | None:
    return selectors.piece(context["viewer"], artifact)


@register.simple_tag(takes_context=True)
def reckoning_of(context: Any, character: str) -> Reckoning:
    return selectors.outfit(context["viewer"], character).reckoning


@register.filter
def holds_items(rating: str) -> bool:
    return rating not in WAYS_OF_LIVING


@register.filter
def to_stow(category: Category) -> list[tuple[Item, int]]:
    counts = category.stow_to_mend
    return [(item, counts[item.key]) for item in category.items if item.key in counts]
