"""Who is at the table: invites, roles, unseating and leaving."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaign.core.inputs.shapes import Nothing
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one, table
from campaign.seats import selectors
from campaign.seats.inputs import RoleFields
from campaign.seats.services import invites, seats
from campaign.seats.sharing import qr_code, with_url


class PeoplePage(CampaignPage):
    template_name = "seats/people.html"
    title = "People"
    section = "people"
    live = True

    def context(self) -> dict[str, Any]:
        open_invites = selectors.invites(self.viewer).values()
        return {
            "seats": table.seats(self.viewer).values(),
            "invites": [with_url(self.request, each) for each in open_invites],
            "owns": self.viewer.is_owner,
        }


class InviteCodePage(CampaignPage):
    """One invite and nothing else, so that the screen can be turned to the table."""

    template_name = "seats/invite_code.html"
    title = "Scan to join"
    section = "people"
    gm_only = True
    live = True

    def context(self) -> dict[str, Any]:
        invite = with_url(self.request, one(selectors.invites(self.viewer), self.kwargs["id"]))
        return {"invite": invite, "code": qr_code(invite["url"])}


class NewInvite(FormPage):
    shape = RoleFields
    title = "Invite someone"
    submit = "Make an invite link"
    gm_only = True
    open_while_hiding = True

    def save(self, typed: RoleFields) -> str:
        invites.save_invite(self.viewer, typed.role)
        return self.url("people")


class RevokeInvite(CampaignPage):
    http_method_names = ["post"]
    gm_only = True
    open_while_hiding = True

    def post(self, request: HttpRequest) -> HttpResponse:
        invites.revoke_invite(self.oneself, self.kwargs["id"])
        messages.success(request, "That link no longer works.")
        return redirect(self.url("people"))


class SeatPage(FormPage):
    gm_only = True
    open_while_hiding = True

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.seat = one(table.seats(self.viewer), self.kwargs["id"])
        self.title = self.title.format(self.seat)


class RolePage(SeatPage):
    shape = RoleFields
    title = "The role of {}"
    intro = "A GM sees every secret, and may do anything but delete the campaign."

    def current(self) -> dict[str, Any]:
        return {"role": one(table.seats(self.viewer), self.seat.id).role}

    def save(self, typed: RoleFields) -> str:
        seats.change_role(self.viewer, self.seat.id, typed.role)
        return self.url("people")


class UnseatPage(SeatPage):
    shape = Nothing
    title = "Unseat {}"
    submit = "Unseat"
    intro = (
        "Their characters stay in the campaign, with no player. To keep them out, also revoke any "
        "invite link that they have."
    )

    def save(self, typed: Nothing) -> str:
        seats.unseat(self.viewer, self.seat.id)
        self.say(f"{self.seat} no longer has a seat.")
        return reverse("campaigns") if self.seat == self.viewer.seat else self.url("people")


class LeavePage(FormPage):
    shape = Nothing
    submit = "Leave the campaign"
    intro = (
        "Nothing is deleted: the others play on, and your characters stay, with no player. "
        "To come back you will need an invite."
    )

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = f"Leave {self.viewer.campaign.name}"
        assert self.viewer.seat
        self.seat = self.viewer.seat
        if self.viewer.is_owner and (heir := seats.heir(self.viewer, self.seat)):
            self.intro += f" {heir} will become its owner."

    def save(self, typed: Nothing) -> str:
        seats.unseat(self.viewer, self.seat.id)
        self.say(f"You have left {self.viewer.campaign.name}.")
        return reverse("campaigns")
