"""The panels that put requests on the party, adventure and character pages."""

from typing import Any

from django import template

from campaign.core.selectors.paging import Paging
from campaign.requests import selectors

register = template.Library()

IN_A_PANEL = 3


@register.inclusion_tag("requests/waiting.html", takes_context=True)
def waiting_requests(context: Any) -> dict[str, Any]:
    viewer = context["viewer"]
    waiting = selectors.waiting(viewer) if viewer.sees_secrets else []
    forecasts = [selectors.forecast(viewer, each) for each in waiting[:IN_A_PANEL]]
    return {**context.flatten(), "forecasts": forecasts, "more": len(waiting) - len(forecasts)}


@register.inclusion_tag("requests/character.html", takes_context=True)
def character_requests(context: Any) -> dict[str, Any]:
    viewer, character = context["viewer"], context["character"]
    recent = selectors.newest_first(viewer, Paging(size=IN_A_PANEL), character=character.id)
    kinds = selectors.on_offer(viewer)
    return {**context.flatten(), "recent": recent.items, "kinds": kinds}
