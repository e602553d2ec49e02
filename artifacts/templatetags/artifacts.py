"""What the artifacts app puts on other apps' pages."""

from typing import Any
from urllib.parse import urlencode

from django import template
from django.urls import reverse

from artifacts.rules.catalog import CATALOG, CatalogEntry
from artifacts.selectors import catalog, gifts, holdings, loans, purses
from campaign.core import wording
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.selectors.places import KnownCommunity
from campaign.models import Campaign
from campaign.rules.alphabet import alphabetical
from characters.selectors import party
from characters.selectors.party import Profile

register = template.Library()
register.filter("catalog_name", lambda key: CATALOG[key].name)


@register.filter
def in_domars(gold: int, campaign: Campaign) -> str:
    return f"{gold * campaign.house_rules.domars_per_gold:,}"


@register.simple_tag(takes_context=True)
def name_of(context: Any, style: str, key: str) -> str:
    return wording.name(context["viewer"], style, key)


@register.simple_tag(takes_context=True)
def ask_url(context: Any, path: str, item: holdings.Holding) -> str:
    """A player's request about an item, which comes back to this page."""
    query = {"artifact": item.id, "next": context["request"].path}
    if item.holder:
        query["character"] = item.holder
    return f"{reverse('request-new', args=[item.campaign_id, path])}?{urlencode(query)}"


@register.simple_tag(takes_context=True)
def belongings(context: Any, character: Profile) -> dict[str, Any]:
    viewer = context["viewer"]
    return {
        "items": holdings.held_by(viewer, character.id),
        "purse": purses.purse(viewer, character.id),
        "lenders": loans.lenders(viewer, character),
        "loans": loans.unsettled(viewer, character.id),
    }


@register.simple_tag(takes_context=True)
def loot_of(context: Any, adventure: KnownAdventure) -> list[holdings.Holding]:
    return holdings.found_in(context["viewer"], adventure.id)


@register.simple_tag(takes_context=True)
def given_to(context: Any, community: KnownCommunity) -> list[gifts.KnownGift]:
    return gifts.given(context["viewer"], community.id)


@register.simple_tag(takes_context=True)
def debts(context: Any) -> list[loans.KnownLoan]:
    return [each for each in loans.unsettled(context["viewer"]) if each.debt or each.overdue]


@register.simple_tag(takes_context=True)
def open_discoveries(context: Any) -> list[gifts.KnownGift]:
    return gifts.open_discoveries(context["viewer"])


@register.simple_tag(takes_context=True)
def war_machines(context: Any) -> list[CatalogEntry]:
    return [entry for entry in catalog.entries(context["viewer"]).values() if entry.foe_kind]


@register.simple_tag(takes_context=True)
def catalog_names(context: Any) -> list[str]:
    entries = catalog.entries(context["viewer"]).values()
    return sorted((each.name for each in entries if not each.retired), key=alphabetical)


@register.simple_tag(takes_context=True)
def home_of(context: Any, character: str | None) -> str:
    """The id of a holder's community, as far as the viewer knows it."""
    holder = party.profiles(context["viewer"]).get(character or "")
    return (holder and holder.belonging.community) or ""
