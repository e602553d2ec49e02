import re
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html

from characters.portraits.selectors import digests
from characters.selectors.party import Profile

register = template.Library()


@register.simple_tag(takes_context=True)
def portrait(context: Any, character: Profile, size: str = "") -> str:
    """Their picture or initials, in the colour of the community that they are seen to be of."""
    viewer, home = context["viewer"], character.cover or character.community
    marks = format_html(
        'class="portrait {}" data-colour="{}"', size, home.colour if home else "steel"
    )
    # The party link has no seat, and so could not fetch a picture.
    if viewer.seat and (digest := digests(viewer).get(character.id)):
        url = reverse("portrait-image", args=[character.campaign_id, character.id])
        return format_html('<img {} src="{}?v={}" alt="" loading="lazy">', marks, url, digest)
    return format_html('<span {} aria-hidden="true">{}</span>', marks, _initials(character))


def _initials(character: Profile) -> str:
    letters = re.findall(r"(?<![\w'’])\w", character.given_name) or [character.given_name[:1]]
    return "".join(letters[:1] + letters[1:][-1:]).upper()
