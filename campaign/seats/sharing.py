from typing import Any

import segno
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString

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


def qr_code(url: str) -> SafeString:
    """An SVG with no style in it. It is black on white in a dark page too, as scanners expect."""
    code = segno.make_qr(url, error="m")
    return SafeString(code.svg_inline(light="#fff", omitsize=True, svgclass="qr", lineclass=None))
