"""A GM chooses how to look: as themselves, hiding secrets, or as one of the players."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.core.pages.base import CampaignPage, lens_key, local
from campaign.core.selectors import table
from campaign.core.viewer import Viewer
from campaign.models import Role


class LensPage(CampaignPage):
    template_name = "campaign/lens_page.html"
    title = "Look as a player"
    gm_only = True
    open_while_hiding = True

    def through_lens(self) -> Viewer:
        return self.oneself

    def context(self) -> dict[str, Any]:
        seats = table.seats(self.viewer).values()
        return {"players": [seat for seat in seats if seat.role == Role.PLAYER]}

    def post(self, request: HttpRequest) -> HttpResponse:
        request.session[lens_key(self.viewer.campaign.id)] = request.POST.get("lens", "")[:20]
        request.session.cycle_key()  # a new cookie drops the pages that Back keeps in memory
        return redirect(local(request.POST.get("next", "")) or self.url("party"))
