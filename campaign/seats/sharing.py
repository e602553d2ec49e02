from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from campaign.accounts import links
from campaign.models import Invite
from campaign.seats.models import PartyLink


def with_url(request: HttpRequest, invite: Invite) -> dict[str, Any]:
    """An invite as it is shown: with the whole link, ready to pass on."""
    return vars(invite) | {"url": links.absolute(request, reverse("invite", args=[invite.code]))}


def party_urls(request: HttpRequest, link: PartyLink | None) -> dict[str, str | None]:
    return {
        name: links.absolute(request, reverse(route, args=[link.code])) if link else None
        for name, route in (("url", "public-party"), ("overlay_url", "overlay"))
    }
