"""The journal, one event, and mending a mistake."""

from functools import cached_property
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from campaign.core.inputs.forms import Form
from campaign.core.inputs.posted import from_form, from_query
from campaign.core.inputs.shapes import values_of
from campaign.core.journal import mistakes
from campaign.core.journal.commands import Command
from campaign.core.journal.earlier_rules import rules_have_changed
from campaign.core.journal.planning import CLOSE, Receipt
from campaign.core.journal.registry import kinds
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.pages.recording import CommandPage
from campaign.core.stories.selectors import as_recorded, journal_page, readers, story
from campaign.core.stories.telling import story_of
from campaign.models import EventState
from campaign.rules.refusals import Refusal
from campaign.table.inputs.amending import Amending
from campaign.table.inputs.journal import JournalFilter, Voiding
from campaign.table.selectors.timeline import timeline


class JournalPage(CampaignPage):
    template_name = "journal/journal.html"
    title = "Journal"
    section = "journal"
    live = True

    def context(self) -> dict[str, Any]:
        asked, form = self.filters(JournalFilter)
        everything = asked.minor or asked.kind
        page = journal_page(
            self.viewer,
            self.paging(),
            up_to_today=not everything,
            folded=not (asked.kind or asked.q),
            **values_of(asked),
        )
        return {"form": form, "chapters": timeline(self.viewer, page.items), "cursor": page.cursor}


class EventPage(CampaignPage):
    template_name = "journal/event.html"
    section = "journal"
    live = True

    def context(self) -> dict[str, Any]:
        viewer, key = self.viewer, self.kwargs["id"]
        told = story(viewer, key)
        return {
            "title": told.summary,
            "story": told,
            "readers": readers(viewer, key),
            "may_amend": told.state == EventState.POSTED and viewer.is_gm and kinds[told.kind].path,
        }


class VoidPage(FormPage):
    template_name = "journal/void.html"
    fields_template = "journal/void_fields.html"
    shape = Voiding
    title = "Void"
    section = "journal"
    submit = "Void it"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.key = self.kwargs["id"]
        self.event = story(self.viewer, self.key)
        if not self.event.may_void:
            raise PermissionDenied("Only a GM may void this.")
        self.reopens = self.event.adventure if self.event.kind == CLOSE else None
        if self.reopens:
            self.title, self.submit = f"Reopen {self.reopens}", "Reopen it"

    def context(self) -> dict[str, Any]:
        return {"original": self.event, "reopens": self.reopens} | self.foreseen

    def confirms(self, form: Form) -> object:
        return "story" in self.foreseen and self.foreseen["story"].shown

    @cached_property
    def foreseen(self) -> dict[str, Any]:
        try:
            return self._rehearse()
        except Refusal as refusal:
            return {"refusal": refusal.told(secrets=self.viewer.sees_secrets)}

    def _rehearse(self) -> dict[str, Any]:
        try:
            receipt, dependents = mistakes.void(self.viewer, self.key, "", preview=True), False
        except Refusal as refusal:
            if refusal.code != "has_dependents" or not self.viewer.is_gm:
                raise
            receipt = mistakes.void(self.viewer, self.key, "", dependents=True, preview=True)
            dependents = True
        return {"story": story_of(self.viewer, receipt), "has_dependents": dependents}

    def save(self, typed: Voiding) -> str:
        receipt = mistakes.void(self.viewer, self.key, typed.reason, dependents=typed.dependents)
        if self.reopens:
            self.say("Reopened. Its deeds are drafts again.")
            return self.reopens.get_absolute_url()
        self.say(f"Voided: {story_of(self.viewer, receipt).summary}")
        return self.event.get_absolute_url()


class AmendPage(CommandPage):
    gm_only = True
    section = "journal"
    submit = "Amend"
    intro = "The old event is voided, and this takes its place in the order. Its dice are kept."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.key = self.kwargs["id"]
        self.title = f"Amend: {story(self.viewer, self.key).summary}"
        kind, self.stored = as_recorded(self.viewer, self.key)
        self.use(kind)
        self.fields_template = "journal/amend_fields.html"
        self.amending = Form(Amending, self.viewer, from_form(Amending, self.request.POST))

    def context(self) -> dict[str, Any]:
        asks_itself = "todays_rules" in self.shape.__dataclass_fields__
        return {
            "kind_template": self.shape.template,
            "amending": self.amending,
            "offers_todays_rules": not asks_itself and rules_have_changed(self.viewer, self.key),
        }

    def get(self, request: HttpRequest) -> HttpResponse:
        """The form comes at once. Its preview, which may fold whole ledgers, follows."""
        data = self.initial() | from_query(self.shape, request.GET)
        return self.show(Form(self.shape, self.viewer, data), "", {"preview_follows": True})

    def initial(self) -> dict[str, Any]:
        return self.shape.reopened(self.viewer, self.stored)

    def foreseen(self, typed: Command) -> Receipt:
        return self._amend(typed, preview=True)

    def _amend(self, typed: Command, *, preview: bool = False) -> Receipt:
        asked = self.amending.parsed()
        how = {"reason": asked.amend_reason, "todays_rules": asked.todays_rules}
        return mistakes.amend(self.viewer, self.key, typed, **how, preview=preview)

    def save(self, typed: Command) -> str:
        url = self.report(self._amend(typed))
        self.say("Amended. The old event is void, and this is in its place.")
        return url
