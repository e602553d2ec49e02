from typing import Any

from django import template

from characters.selectors import roster

register = template.Library()


@register.inclusion_tag("characters/overlay.html", takes_context=True)
def party_at_a_glance(context: Any) -> dict[str, Any]:
    return {"party": roster.at_a_glance(context["viewer"])}
