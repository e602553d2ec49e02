"""What the characters app puts on other apps' pages."""

from typing import Any

from django import template

from characters.selectors import habits

register = template.Library()


@register.simple_tag(takes_context=True)
def known_foes(context: Any) -> list[dict[str, Any]]:
    return habits.known_foes(context["viewer"])
