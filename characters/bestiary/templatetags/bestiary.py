from typing import Any

from django import template

from characters.bestiary import selectors

register = template.Library()


@register.simple_tag(takes_context=True)
def offered_foes(context: Any) -> list[selectors.OfferedFoe]:
    return selectors.offered_foes(context["viewer"])
