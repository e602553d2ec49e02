"""Adventures: the GM's one screen, the close, and the recap."""

from operator import attrgetter
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.core.inputs.refs import AdventureRef
from campaign.core.journal import recording
from campaign.core.journal.commands import Command, Deed
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import ResourcePage
from campaign.core.pages.recording import CommandPage
from campaign.core.selectors import one
from campaign.core.selectors.adventures import KnownAdventure, adventures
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
        return {"adventures": sorted(adventures(self.viewer).values(), key=attrgetter("closed"))}


class AdventureFormPage(ResourcePage):
    shape, ref, section = AdventureFields, AdventureRef, "adventures"
    delete_route = "adventure-delete"
    intro = "The players see its name once it has started, and its deeds when you announce them."

    def save(self, typed: AdventureFields) -> str:
        return save_adventure(self.viewer, typed, self.key).get_absolute_url()


class InAnAdventure(CommandPage):
    section = "adventures"

    @property
    def adventure(self) -> KnownAdventure:
        return one(adventures(self.viewer), self.kwargs["id"])

    def context(self) -> dict[str, Any]:
        return {"adventure": self.adventure, "recap": recaps.recap(self.viewer, self.adventure.id)}


class AdventurePage(InAnAdventure):
    """The GM's screen while it is open, or when they add to it late. Otherwise, its recap."""

    template_name = "journal/adventure.html"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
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
        context = super().context()
        if self.tabs:
            listed = [(slug, tab) for slug, (tab, _) in self.tabs.items()]
            context |= {"tabs": listed, "tab": self.tab}
        return context

    def save(self, typed: Command) -> str:
        super().save(typed)
        return f"{self.request.path}?tab={self.slug if self.tab.order else ''}"


class ClosePage(InAnAdventure):
    template_name = "journal/close.html"
    submit = "Close and announce"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = f"Close {self.adventure}"
        self.use(Close)

    def initial(self) -> dict[str, Any]:
        return {"adventure": self.adventure.id}

    def save(self, typed: Command) -> str:
        recording.record(self.viewer, typed)
        self.say("Announced. The players can see it now.")
        return self.adventure.get_absolute_url()
