"""How things look: icons and emblems, from `static/icons.svg`, and the reader's time zone."""

from functools import lru_cache
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.stories.story import Told
from campaign.core.zones import known_zone

register = template.Library()
register.filter(known_zone)


@register.simple_tag
@lru_cache  # a page may have hundreds
def icon(name: str) -> str:
    """Decoration: words beside it must say the same."""
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("icons.svg"),
        name,
    )


@register.simple_tag
def crest(community: KnownCommunity, size: str = "") -> str:
    """A community's emblem on a plate of its colour."""
    return format_html(
        '<span class="crest {}" data-colour="{}">{}</span>',
        size,
        community.colour,
        icon(community.emblem),
    )


@register.simple_tag
def badge(community: KnownCommunity, *, linked: bool = False) -> str:
    """A community's emblem and name, in its colour."""
    url = community.get_absolute_url() if linked else ""
    return _badge(community.name, community.colour, community.emblem, url)


@lru_cache(maxsize=512)
def _badge(name: str, colour: str, emblem: str, url: str) -> str:
    parts = (colour, icon(emblem), name)
    if url:
        return format_html('<a class="badge" href="{}" data-colour="{}">{}{}</a>', url, *parts)
    return format_html('<span class="badge" data-colour="{}">{}{}</span>', *parts)


@register.simple_tag(takes_context=True)
def known_community(context: Any, key: str) -> KnownCommunity | None:
    return places.known(context["viewer"], key)


@register.simple_tag(takes_context=True)
def badge_of(context: Any, told: Told) -> str:
    """For a line or a change of a story. A preview's community may not be stored yet."""
    community = known_community(context, told.community)
    return badge(community) if community else told.community_name
