"""The read-only party page and its overlay, and the GM's switch for them."""

from typing import Any

from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from campaign.core.changes.reading import latest_cursor
from campaign.core.pages import pulse
from campaign.core.pages.base import CampaignPage
from campaign.seats import selectors
from campaign.seats.services import invites
from campaign.seats.sharing import party_urls


class PartyLinkPage(CampaignPage):
    template_name = "seats/party_link.html"
    title = "Party link"
    gm_only = True

    def context(self) -> dict[str, Any]:
        return party_urls(self.request, selectors.party_link(self.viewer))

    def post(self, request: HttpRequest) -> HttpResponse:
        if request.POST.get("switch") == "on":
            invites.share_party(self.viewer)
        else:
            invites.stop_sharing_party(self.viewer)
        return redirect(self.url("party-link"))


@require_safe
def public_party(request: HttpRequest, code: str) -> HttpResponse:
    return _public(request, "seats/public_party.html", code)


@require_safe
@xframe_options_exempt
# No directive at all, since `*` would leave out a tabletop that runs from a file.
@csp_replace({"frame-ancestors": None})  # type: ignore[arg-type]
def overlay(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return _public(request, "seats/overlay.html", code)
    except Http404:
        return render(request, "seats/overlay.html", status=404)


@cache_control(private=True, no_cache=True)  # so that switching it off takes effect at once
def _public(request: HttpRequest, template: str, code: str) -> HttpResponse:
    viewer = selectors.onlooker(code)
    pulse_url = reverse("public-pulse", args=[code, latest_cursor(viewer)])
    context = {"viewer": viewer, "campaign": viewer.campaign, "pulse_url": pulse_url}
    page = render(request, template, context)
    page["X-Robots-Tag"] = "noindex"
    return page


@require_safe
def public_pulse(request: HttpRequest, code: str, cursor: str) -> HttpResponse:
    try:
        latest = latest_cursor(selectors.onlooker(code))
    except Http404:
        return pulse.answer(pulse.OUTDATED)
    return pulse.answer(pulse.NEWS if latest != cursor else "")
