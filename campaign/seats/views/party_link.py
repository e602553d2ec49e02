"""The read-only party page, and the GM's switch for it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaign.accounts import links
from campaign.core.pages.base import CampaignPage
from campaign.seats import selectors
from campaign.seats.services import invites


class PartyLinkPage(CampaignPage):
    template_name = "seats/party_link.html"
    title = "Party link"
    gm_only = True

    def context(self) -> dict[str, Any]:
        link = selectors.party_link(self.viewer)
        return {"url": link and links.absolute(self.request, link.get_absolute_url())}

    def post(self, request: HttpRequest) -> HttpResponse:
        if request.POST.get("switch") == "on":
            invites.share_party(self.viewer)
        else:
            invites.stop_sharing_party(self.viewer)
        return redirect(self.url("party-link"))


@require_safe
@cache_control(private=True, no_cache=True)  # so that switching it off takes effect at once
def public_party(request: HttpRequest, code: str) -> HttpResponse:
    viewer = selectors.onlooker(code)
    page = render(
        request, "seats/public_party.html", {"viewer": viewer, "campaign": viewer.campaign}
    )
    page["X-Robots-Tag"] = "noindex"
    return page
