"""What Gear Points put on other apps' pages."""

from typing import Any

from django import template

from artifacts.gear import selectors
from artifacts.gear.rules.loads import Category, Item
from artifacts.gear.rules.ratings import WAYS_OF_LIVING, category_name
from artifacts.gear.rules.reckoning import Reckoning
from campaign.core.inputs.fields import label_of

register = template.Library()


@register.simple_tag(takes_context=True)
def piece_of(context: Any, artifact: str) -> Item | None:
    return selectors.piece(context["viewer"], artifact)


@register.simple_tag(takes_context=True)
def reckoning_of(context: Any, character: str) -> Reckoning:
    return selectors.outfit(context["viewer"], character).reckoning


@register.simple_tag(takes_context=True)
def category_choices(context: Any, present: str) -> dict[str, str]:
    """The campaign's categories, and the present one as it is spelled, so an edit keeps it."""
    names = {name: name for name in selectors.categories(context["viewer"])}
    names |= {category_name(present): present} if present else {}
    return {value: label_of(name) for name, value in names.items()}


@register.filter
def holds_items(rating: str) -> bool:
    return rating not in WAYS_OF_LIVING


@register.filter
def to_stow(category: Category) -> list[tuple[Item, int]]:
    counts = category.stow_to_mend
    return [(item, counts[item.key]) for item in category.items if item.key in counts]
