"""What the characters app puts on other apps' pages."""

from typing import Any

from django import template

from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.selectors.places import KnownCommunity
from characters.selectors import grid, missions, party

register = template.Library()


@register.inclusion_tag("characters/party_grid.html", takes_context=True)
def party_grid(context: Any) -> dict[str, Any]:
    viewer = context["viewer"]
    return {"grid": grid.party_grid(viewer), "linked": viewer.seat is not None}


@register.inclusion_tag("characters/standings_with.html", takes_context=True)
def standings_with(context: Any, community: KnownCommunity) -> dict[str, Any]:
    return {"rows": grid.standings_with(context["viewer"], community.id), "community": community}


@register.simple_tag(takes_context=True)
def contacts_of(context: Any, community: KnownCommunity | None) -> list[party.Profile]:
    return party.contacts(context["viewer"], community.id if community else None)


@register.simple_tag(takes_context=True)
def missions_of(context: Any, adventure: KnownAdventure | None = None) -> list[missions.Mission]:
    return missions.missions_of(context["viewer"], adventure.id if adventure else None)
