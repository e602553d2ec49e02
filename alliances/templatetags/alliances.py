"""What the alliances app puts on the pages of characters and communities."""

from typing import Any

from django import template

from alliances.inputs.terms import Rung
from alliances.selectors.alliances import (
    KnownAlliance,
    LadderFoe,
    alliance,
    ladder_foes,
    ranks_of,
    secret_sign,
)
from alliances.selectors.history import Period, history
from alliances.selectors.joining import Prospect, outlook
from campaign.core.selectors.places import KnownCommunity
from characters.selectors.party import Profile

register = template.Library()


@register.simple_tag(takes_context=True)
def known_alliance(context: Any, community: KnownCommunity | None) -> KnownAlliance | None:
    return alliance(context["viewer"], community.id) if community and community.cryptic else None


@register.simple_tag(takes_context=True)
def memberships(context: Any, character: Profile) -> list[Period]:
    return history(context["viewer"], character)


@register.simple_tag(takes_context=True)
def next_tries(context: Any, character: Profile) -> list[Prospect]:
    return outlook(context["viewer"], character)


@register.simple_tag(takes_context=True)
def titles_and_npcs(context: Any, community: KnownCommunity) -> list[tuple[int, str, Rung | None]]:
    return ranks_of(context["viewer"], community)


@register.simple_tag(takes_context=True)
def sign_of(context: Any, community: KnownCommunity) -> str:
    return secret_sign(context["viewer"], community)


@register.simple_tag(takes_context=True, name="ladder_foes")
def rungs_as_foes(context: Any) -> list[LadderFoe]:
    return ladder_foes(context["viewer"])
