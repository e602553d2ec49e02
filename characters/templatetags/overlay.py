from typing import Any

from django import template

from characters.selectors import grid

register = template.Library()


@register.inclusion_tag("characters/overlay.html", takes_context=True)
def party_at_a_glance(context: Any) -> dict[str, Any]:
    return {"party": grid.at_a_glance(context["viewer"])}
