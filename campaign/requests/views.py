"""The page of requests, the form that makes one, and the buttons that answer it."""

from typing import Any

from django.core.exceptions import PermissionDenied

from campaign.core.inputs import Shape
from campaign.core.inputs.forms import Form
from campaign.core.inputs.shapes import Nothing
from campaign.core.journal.commands import Command
from campaign.core.journal.registry import kinds
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.pages.recording import CommandPage
from campaign.core.selectors import one
from campaign.requests import selectors, services
from campaign.requests.inputs import Declining, asking_for, command_and_note
from campaign.requests.models import State
from campaign.requests.wishes import verb_of
from campaign.rules.refusals import Invalid

AT_ONCE = 20
ANSWERED = (State.APPROVED, State.DECLINED)


class RequestsPage(CampaignPage):
    template_name = "requests/requests.html"
    title = "Requests"
    section = "requests"
    live = True

    def context(self) -> dict[str, Any]:
        waiting = selectors.waiting(self.viewer)
        first = waiting[:AT_ONCE]
        page = selectors.newest_first(self.viewer, self.paging(), states=ANSWERED)
        return {
            "waiting": first,
            "forecasts": [
                selectors.forecast(self.viewer, each) for each in first if self.viewer.is_gm
            ],
            "more": len(waiting) - len(first),
            "answered": page.items,
            "cursor": page.cursor,
            "kinds": selectors.on_offer(self.viewer),
        }


class AskPage(FormPage):
    submit = "Ask the GM"
    intro = "Nothing happens until the GM approves. Only you and the GM see a request."
    section = "requests"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.kind = one(selectors.requestable(), self.kwargs["path"])
        self.shape, self.title = asking_for(self.kind.kind), f"Ask to {verb_of(self.kind)}"

    def save(self, typed: Shape) -> str:
        command, note = command_and_note(self.kind, typed)
        try:
            services.ask(self.viewer, command, note=note)
        except PermissionDenied as error:  # a slip in a list, which should not lose the form
            raise Invalid("character", str(error)) from None
        self.say("Your request was sent.")
        return self.url("requests")


class ApprovePage(CommandPage):
    """The kind's own form, filled in. One click posts to it, and lands on it only if refused."""

    gm_only = True
    submit = "Approve"
    section = "requests"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.asked = selectors.request(self.viewer, self.kwargs["id"])
        self.title = f"{self.asked.label}, for {self.asked.asked_by}"
        self.intro = self.asked.note
        self.use(kinds[self.asked.kind])

    def initial(self) -> dict[str, Any]:
        return dict(self.asked.input)

    def confirms(self, form: Form) -> object:
        return selectors.forecast(self.viewer, self.asked).shown

    def checked_save(self, form: Form, version: str) -> str:
        if "one_click" in self.request.POST:
            form.data = self.initial()
        return super().checked_save(form, version)

    def save(self, typed: Command) -> str:
        return self.report(services.approve(self.viewer, self.asked.id, typed))


class DeclinePage(FormPage):
    gm_only = True
    shape = Declining
    submit = "Decline"
    section = "requests"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.asked = selectors.request(self.viewer, self.kwargs["id"])
        self.title = f"Decline the request of {self.asked.asked_by}"

    def save(self, typed: Declining) -> str:
        services.decline(self.viewer, self.asked.id, reason=typed.reason)
        self.say("Declined.")
        return self.url("requests")


class WithdrawPage(FormPage):
    shape = Nothing
    title = "Withdraw your request"
    submit = "Withdraw"
    section = "requests"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.asked = selectors.request(self.viewer, self.kwargs["id"])

    def save(self, typed: Nothing) -> str:
        services.withdraw(self.viewer, self.asked.id)
        self.say("Withdrawn.")
        return self.url("requests")
