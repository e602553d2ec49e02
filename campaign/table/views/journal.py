"""The journal, one event, and mending a mistake."""

from typing import Any

from campaign.core.inputs.shapes import values_of
from campaign.core.journal import mistakes
from campaign.core.journal.commands import Command
from campaign.core.journal.planning import CLOSE, input_of
from campaign.core.journal.registry import kinds
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.pages.recording import CommandPage
from campaign.core.stories import journal
from campaign.core.stories.stories import stories, story_of
from campaign.models import EventState
from campaign.rules.refusals import Refusal
from campaign.table.inputs.journal import JournalFilter, Voiding
from campaign.table.selectors.recaps import as_they_stand


class JournalPage(CampaignPage):
    template_name = "journal/journal.html"
    title = "Journal"
    section = "journal"
    live = True

    def context(self) -> dict[str, Any]:
        asked, form = self.filters(JournalFilter)
        events = journal.events(self.viewer, **values_of(asked))
        if not (asked.minor or asked.kind):
            events = journal.up_to_today(self.viewer, events)
        page = self.paging().newest_first(events, journal.EVENT_ORDER)
        return {
            "form": form,
            "stories": as_they_stand(self.viewer, page.items),
            "cursor": page.cursor,
        }


class EventPage(CampaignPage):
    template_name = "journal/event.html"
    section = "journal"
    live = True

    def context(self) -> dict[str, Any]:
        event = journal.event(self.viewer, self.kwargs["id"])
        [story] = as_they_stand(self.viewer, [event])
        posted = event.state == EventState.POSTED
        return {
            "title": story.summary,
            "story": story,
            "event": event,
            "replacement": journal.events(self.viewer).filter(replaces=event).first(),
            "may_void": posted and mistakes.may_void(self.viewer, event),
            "may_amend": posted and self.viewer.is_gm and kinds[event.kind].path,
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
        self.event = journal.event(self.viewer, self.kwargs["id"])
        mistakes.must_be_able_to_void(self.viewer, self.event)
        self.reopens = self.event.adventure if self.event.kind == CLOSE else None
        if self.reopens:
            self.title, self.submit = f"Reopen {self.reopens}", "Reopen it"

    def context(self) -> dict[str, Any]:
        context = {"original": stories(self.viewer, [self.event])[0], "reopens": self.reopens}
        try:
            return context | self._rehearse()
        except Refusal as refusal:
            return context | {"refusal": refusal.detail}

    def _rehearse(self) -> dict[str, Any]:
        try:
            receipt, dependents = mistakes.void(self.viewer, self.event, "", preview=True), False
        except Refusal as refusal:
            if refusal.code != "has_dependents" or not self.viewer.is_gm:
                raise
            receipt = mistakes.void(self.viewer, self.event, "", dependents=True, preview=True)
            dependents = True
        return {"story": story_of(self.viewer, receipt), "has_dependents": dependents}

    def save(self, typed: Voiding) -> str:
        receipt = mistakes.void(self.viewer, self.event, typed.reason, dependents=typed.dependents)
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
        self.must_see_secrets()
        self.event = journal.event(self.viewer, self.kwargs["id"])
        self.title = f"Amend: {stories(self.viewer, [self.event])[0].summary}"
        self.use(kinds[self.event.kind])

    def initial(self) -> dict[str, Any]:
        return self.shape.reopened(self.viewer, input_of(self.event))

    def preview(self, typed: Command) -> dict[str, Any]:
        receipt = mistakes.amend(self.viewer, self.event, typed, preview=True)
        return {"story": story_of(self.viewer, receipt)}

    def save(self, typed: Command) -> str:
        url = self.report(mistakes.amend(self.viewer, self.event, typed))
        self.say("Amended. The old event is void, and this is in its place.")
        return url
