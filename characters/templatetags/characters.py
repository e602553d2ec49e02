"""What the characters app puts on other apps' pages."""

from typing import Any

from django import template

from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.selectors.places import KnownCommunity
from characters.selectors import missions, party, roster
from characters.selectors.standings import StandingRow

register = template.Library()


@register.simple_tag(takes_context=True)
def party_roster(context: Any) -> roster.Roster:
    return roster.roster(context["viewer"])


@register.simple_tag(takes_context=True)
def party_compared(context: Any) -> roster.Comparison | None:
    return roster.comparison(context["viewer"], context["request"].GET.get("community"))


@register.simple_tag(takes_context=True)
def standings_with(context: Any, community: KnownCommunity) -> dict[str, list[StandingRow]]:
    rows = roster.standings_with(context["viewer"], community.id)
    return {
        "in_play": [row for row in rows if row.character.active],
        "gone": [row for row in rows if not row.character.active],
    }


@register.simple_tag(takes_context=True)
def contacts_of(context: Any, community: KnownCommunity | None) -> list[party.Profile]:
    return party.contacts(context["viewer"], community.id if community else None)


@register.simple_tag(takes_context=True)
def missions_of(context: Any, adventure: KnownAdventure | None = None) -> list[missions.Mission]:
    return missions.missions_of(context["viewer"], adventure.id if adventure else None)
