"""Adventures: the GM's one screen, the close, and the recap."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.core.inputs.shapes import Nothing
from campaign.core.journal import drafts, recording
from campaign.core.journal.commands import Command, Deed
from campaign.core.journal.planning import input_of
from campaign.core.journal.registry import kinds
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage, ResourcePage
from campaign.core.pages.recording import CommandPage
from campaign.core.selectors import one, places, table
from campaign.core.stories import journal
from campaign.core.stories.stories import stories, story_of
from campaign.models import Adventure
from campaign.table.events import Close
from campaign.table.inputs.adventures import AdventureFields
from campaign.table.selectors import recaps
from campaign.table.selectors.tabs import tabs
from campaign.table.services.adventures import save_adventure


class AdventuresPage(CampaignPage):
    template_name = "journal/adventures.html"
    title = "Adventures"
    section = "adventures"
    live = True

    def context(self) -> dict[str, Any]:
        listed = sorted(table.adventures(self.viewer).values(), key=lambda each: each.closed)
        return {
            "adventures": [(each, places.known(self.viewer, each.patron_id)) for each in listed]
        }


class AdventureFormPage(ResourcePage):
    shape, noun, section = AdventureFields, "adventure", "adventures"
    delete_route = "adventure-delete"
    intro = "The players see its name at once, and its deeds when you close it."

    def things(self) -> Mapping[str, Adventure]:
        return table.adventures(self.viewer)

    def save(self, typed: AdventureFields) -> str:
        return save_adventure(self.viewer, typed, self.thing).get_absolute_url()


class AdventurePage(CommandPage):
    """The GM's screen while it is open, or when they add to it late. Otherwise, its recap."""

    template_name = "journal/adventure.html"
    section = "adventures"
    adventure: Adventure

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.adventure = one(table.adventures(self.viewer), self.kwargs["id"])
        self.title = self.adventure.name
        adding = not self.adventure.closed or "tab" in self.request.GET
        self.tabs = {}
        if self.request.method == "POST" or (self.viewer.is_gm and adding):
            self.viewer.must_be_gm()
            asked = self.request.GET.get("tab", "")
            self.tabs = tabs(self.viewer, open_now=asked)
            self.slug = asked if asked in self.tabs else next(iter(self.tabs))
            self.tab, kind = self.tabs[self.slug]
            self.use(kind)
            self.submit = "Add to the adventure" if issubclass(kind, Deed) else "Record now"

    def get(self, request: HttpRequest) -> HttpResponse:
        if self.tabs:
            return super().get(request)
        return self.render(self.context() | {"live": True}, "journal/recap.html")

    def initial(self) -> dict[str, Any]:
        return super().initial() | {"adventure": self.adventure.id, **self.tab.preset}

    def context(self) -> dict[str, Any]:
        context: dict[str, Any] = {
            "adventure": self.adventure,
            "patron": places.known(self.viewer, self.adventure.patron_id),
            "recap": recaps.recap(self.viewer, self.adventure),
        }
        if self.tabs:
            tabs = [(slug, tab) for slug, (tab, _) in self.tabs.items()]
            context |= {"tabs": tabs, "tab": self.tab}
        return context

    def save(self, typed: Command) -> str:
        super().save(typed)
        return f"{self.request.path}?tab={self.slug if self.tab.order else ''}"


class ClosePage(CommandPage):
    template_name = "journal/close.html"
    section = "adventures"
    submit = "Close and announce"
    adventure: Adventure

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.adventure = one(table.adventures(self.viewer), self.kwargs["id"])
        self.title = f"Close {self.adventure}"
        self.use(Close)

    def initial(self) -> dict[str, Any]:
        return {"adventure": self.adventure.id}

    def context(self) -> dict[str, Any]:
        return {"adventure": self.adventure, "recap": recaps.recap(self.viewer, self.adventure)}

    def save(self, typed: Command) -> str:
        recording.record(self.viewer, typed)
        self.say("Announced. The players can see it now.")
        return self.adventure.get_absolute_url()


class DraftPage(CommandPage):
    template_name = "journal/draft.html"
    gm_only = True
    section = "adventures"
    submit = "Save the draft"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.must_see_secrets()
        self.draft = journal.event(self.viewer, self.kwargs["id"])
        self.title = f"Edit: {stories(self.viewer, [self.draft])[0].summary}"
        self.use(kinds[self.draft.kind])

    def current(self) -> dict[str, Any]:
        stored = input_of(journal.event(self.viewer, self.draft.id))
        return self.shape.reopened(self.viewer, stored)

    def context(self) -> dict[str, Any]:
        return {"draft": self.draft}

    def preview(self, typed: Command) -> dict[str, Any]:
        receipt = recording.preview(self.viewer, typed, draft=self.draft)
        return {"story": story_of(self.viewer, receipt)}

    def save(self, typed: Command) -> str:
        event = drafts.edit_draft(self.viewer, self.draft, typed).event
        return (event.adventure or event).get_absolute_url()


class DiscardPage(FormPage):
    shape = Nothing
    gm_only = True
    section = "adventures"
    submit = "Delete the draft"
    intro = "The players have not seen it, and it will leave no trace."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.draft = journal.event(self.viewer, self.kwargs["id"])
        self.title = f"Delete: {stories(self.viewer, [self.draft])[0].summary}"

    def save(self, typed: Nothing) -> str:
        drafts.discard_draft(self.viewer, self.draft)
        return self.url("adventure", self.draft.adventure_id or "")
