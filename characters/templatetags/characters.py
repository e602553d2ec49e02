"""What the characters app puts on other apps' pages."""

from typing import Any

from django import template

from campaign.models import Community
from characters.selectors import grid, habits

register = template.Library()


@register.simple_tag(takes_context=True)
def known_foes(context: Any) -> list[dict[str, Any]]:
    return habits.known_foes(context["viewer"])


@register.inclusion_tag("characters/party_grid.html", takes_context=True)
def party_grid(context: Any) -> dict[str, Any]:
    viewer = context["viewer"]
    return {"grid": grid.party_grid(viewer), "linked": viewer.seat is not None}


@register.inclusion_tag("characters/standings_with.html", takes_context=True)
def standings_with(context: Any, community: Community) -> dict[str, Any]:
    return {"rows": grid.standings_with(context["viewer"], community), "community": community}
