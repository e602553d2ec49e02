"""A user's campaigns, and deleting one."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaign.core.pages.base import SitePage
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import table
from campaign.rules.refusals import Invalid
from campaign.seats import selectors
from campaign.seats.inputs import NameTypedOut
from campaign.seats.services import deleting
from campaign.table.services.campaigns import delete_campaign, must_own


class CampaignsPage(SitePage):
    template_name = "seats/home.html"
    title = "Your campaigns"

    def context(self) -> dict[str, Any]:
        deleted = selectors.deleted_campaigns(self.user).values()
        return {
            "tables": table.viewers_of(self.user),
            "deleted": [(each, selectors.purge_time(each)) for each in deleted],
        }


class StartPage(CampaignsPage):
    """Someone with one campaign lands in it."""

    def get(self, request: HttpRequest) -> HttpResponse:
        tables = table.viewers_of(self.user)
        return redirect("home", tables[0].campaign.id) if len(tables) == 1 else super().get(request)


class BringBack(SitePage):
    http_method_names = ["post"]

    def post(self, request: HttpRequest) -> HttpResponse:
        campaign = deleting.bring_back(self.user, self.kwargs["id"])
        messages.success(request, f"{campaign.name} is back, with everyone in their seat.")
        return redirect(campaign)


class DeletePage(FormPage):
    shape = NameTypedOut
    submit = "Delete the campaign for everyone"
    intro = (
        "It disappears at once for every player and GM. You can bring it back from your list of "
        "campaigns for 30 days, and then it is gone for good. To step away and let the others "
        "play on, leave it instead."
    )

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        must_own(self.viewer)
        self.title = f"Delete {self.viewer.campaign.name}"

    def save(self, typed: NameTypedOut) -> str:
        name = self.viewer.campaign.name
        if typed.name.casefold() != name.casefold():
            raise Invalid("name", f"This campaign is called “{name}”.")
        delete_campaign(self.viewer)
        self.say(f"{name} is deleted.")
        return reverse("campaigns")
