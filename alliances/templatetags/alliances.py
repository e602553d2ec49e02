"""What the alliances app puts on the pages of characters and communities."""

from typing import Any

from django import template

from alliances.selectors.alliances import KnownAlliance, alliances, ranks_of
from alliances.selectors.history import Period, history
from alliances.selectors.joining import Prospect, outlook
from campaign.models import Community
from characters.models import Character

register = template.Library()


@register.simple_tag(takes_context=True)
def known_alliance(context: Any, community: Community | None) -> KnownAlliance | None:
    return alliances(context["viewer"]).get(community.id) if community else None


@register.simple_tag(takes_context=True)
def memberships(context: Any, character: Character) -> list[Period]:
    return history(context["viewer"], character)


@register.simple_tag(takes_context=True)
def next_tries(context: Any, character: Character) -> list[Prospect]:
    return outlook(context["viewer"], character)


register.simple_tag(ranks_of)
