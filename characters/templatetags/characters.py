"""What the characters app puts on other apps' pages."""

from typing import Any

from django import template

from campaign.core.selectors.places import KnownCommunity
from characters.events import habits
from characters.rules.foes import FoeGroup
from characters.selectors import grid, party

register = template.Library()


@register.simple_tag(takes_context=True)
def known_foes(context: Any) -> list[FoeGroup]:
    return habits.known_foes(context["viewer"])


@register.inclusion_tag("characters/party_grid.html", takes_context=True)
def party_grid(context: Any) -> dict[str, Any]:
    viewer = context["viewer"]
    return {"grid": grid.party_grid(viewer), "linked": viewer.seat is not None}


@register.inclusion_tag("characters/standings_with.html", takes_context=True)
def standings_with(context: Any, community: KnownCommunity) -> dict[str, Any]:
    return {"rows": grid.standings_with(context["viewer"], community.id), "community": community}


@register.inclusion_tag("characters/contacts.html", takes_context=True)
def contacts_of(context: Any, community: KnownCommunity | None) -> dict[str, Any]:
    viewer = context["viewer"]
    return {
        "contacts": party.contacts(viewer, community.id if community else None),
        "community": community,
        "viewer": viewer,
        "here": context["request"].path,
    }
