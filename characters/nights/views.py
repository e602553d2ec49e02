"""A game night's page, and the forms for its story, its attendance and a player's account."""

from typing import Any

from django.utils import timezone

from campaign.core.inputs.shapes import Nothing, as_typed
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.core.selectors.adventures import adventures
from characters.events import habits
from characters.nights import selectors, services
from characters.nights.inputs import AccountFields, NewNight, NightFields, Tonight


class AboutANight(CampaignPage):
    section = "adventures"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.night = selectors.night(self.viewer, self.kwargs["id"])


class NightPage(AboutANight):
    template_name = "nights/night.html"
    live = True

    def context(self) -> dict[str, Any]:
        return {"title": f"{self.night.adventure}: {self.night}", "night": self.night}


class WritingPage(FormPage):
    section = "adventures"
    preview_template = "nights/preview.html"


class NewNightPage(WritingPage):
    shape = NewNight
    gm_only = open_while_hiding = True

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.adventure = one(adventures(self.viewer), self.kwargs["id"])
        self.title = f"A game night of {self.adventure}"

    def initial(self) -> dict[str, Any]:
        here = habits.here_tonight(self.viewer, self.adventure)
        return {"adventure": self.adventure.id, "date": timezone.localdate(), "present": here}

    def preview(self, typed: NewNight) -> dict[str, Any]:
        return {"text": typed.story}

    def save(self, typed: NewNight) -> str:
        return services.add_night(self.viewer, typed).get_absolute_url()


class EditNightPage(WritingPage, AboutANight):
    shape = NightFields
    gm_only = True
    delete_route = "night-delete"

    def frame(self) -> dict[str, Any]:
        return super().frame() | {"title": f"{self.night.adventure}: {self.night}"}

    def current(self) -> dict[str, Any]:
        return as_typed(NightFields, selectors.night(self.viewer, self.night.id))

    def preview(self, typed: NightFields) -> dict[str, Any]:
        return {"text": typed.story}

    def save(self, typed: NightFields) -> str:
        return services.edit_night(self.viewer, self.night.id, typed).get_absolute_url()


class TonightPage(FormPage):
    shape = Tonight
    gm_only = open_while_hiding = True
    section = "adventures"
    title = "Who is here tonight"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.adventure = one(adventures(self.viewer), self.kwargs["id"])

    def initial(self) -> dict[str, Any]:
        return {"present": habits.here_tonight(self.viewer, self.adventure)}

    def save(self, typed: Tonight) -> str:
        services.tick_tonight(self.viewer, self.adventure.id, typed)
        return self.adventure.get_absolute_url()


class AccountPage(WritingPage, AboutANight):
    shape = AccountFields
    intro = "Everyone at the table can read it, under your name."

    def frame(self) -> dict[str, Any]:
        return super().frame() | {"title": f"Your account of {self.night}"}

    def current(self) -> dict[str, Any]:
        """Never None, so that one begun in two tabs is a conflict too."""
        own = selectors.night(self.viewer, self.night.id).own_account
        return {"text": own.text if own else ""}

    def preview(self, typed: AccountFields) -> dict[str, Any]:
        return {"text": typed.text}

    def save(self, typed: AccountFields) -> str:
        if own := selectors.night(self.viewer, self.night.id).own_account:
            services.edit_account(self.viewer, own.id, typed.text)
        else:
            services.add_account(self.viewer, self.night.id, typed.text)
        return self.night.get_absolute_url()


class DeleteAccountPage(FormPage):
    shape = Nothing
    section = "adventures"
    submit = "Delete it"
    intro = "This cannot be undone."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.account = selectors.account(self.viewer, self.kwargs["id"])
        if not self.account.own:
            self.viewer.must_be_gm()
        self.title = f"Delete the account by {self.account.author}"

    def save(self, typed: Nothing) -> str:
        services.delete_account(self.viewer, self.account.id)
        return self.url("night", self.account.night)
