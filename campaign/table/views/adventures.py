"""Adventures: the GM's one screen, the close, and the recap."""

from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.core.inputs.refs import AdventureRef
from campaign.core.inputs.shapes import Nothing
from campaign.core.journal import recording
from campaign.core.journal.commands import Command, Deed
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage, ResourcePage
from campaign.core.pages.recording import CommandPage
from campaign.core.selectors import one
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.table.events import Announcement, Close
from campaign.table.inputs.adventures import AdventureFields
from campaign.table.inputs.preparations import preparations
from campaign.table.selectors import prepared, recaps
from campaign.table.selectors.tabs import tabs
from campaign.table.services.adventures import save_adventure, start_adventure
from campaign.table.services.prepared import record_prepared


class AdventuresPage(CampaignPage):
    template_name = "journal/adventures.html"
    title = "Adventures"
    section = "adventures"
    live = True

    def context(self) -> dict[str, Any]:
        known = adventures(self.viewer).values()
        return {"adventures": sorted(known, key=lambda each: (each.closed, each.planned))}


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
        adding = adding and not self.adventure.planned and "recap" not in self.request.GET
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
        context: dict[str, Any] = self.context() | {"live": True}
        if self.adventure.planned:
            return self.render(context, "journal/plan.html")
        chapters = recaps.chapters(self.viewer, self.adventure.id, context["recap"])
        return self.render(context | {"chapters": chapters}, "journal/recap.html")

    @cached_property
    def from_prepared(self) -> prepared.KnownPrepared | None:
        """What the form was filled in from."""
        key = self.request.GET.get("prepared")
        return prepared.find(self.viewer, key) if key else None

    def which_form(self) -> str:
        query = self.request.GET.copy()
        query["tab"] = self.slug if self.tabs else ""
        return f"{self.request.path}?{query.urlencode()}"

    def initial(self) -> dict[str, Any]:
        source = self.from_prepared
        filled = prepared.filled_in(self.viewer, source) if source and not source.event else {}
        return super().initial() | filled | {"adventure": self.adventure.id, **self.tab.preset}

    def context(self) -> dict[str, Any]:
        context = super().context()
        if self.tabs:
            listed = [(slug, tab) for slug, (tab, _) in self.tabs.items()]
            context |= {"tabs": listed, "tab": self.tab, "slug": self.slug}
        if self.viewer.sees_secrets and (self.adventure.planned or self.tabs):
            context |= {
                "preparations": list(preparations),
                "to_come": prepared.to_come(self.viewer, self.adventure),
                "left_over": prepared.left_over(self.viewer),
                "from_prepared": self.from_prepared,
            }
        return context

    def save(self, typed: Command) -> str:
        if self.from_prepared:
            self.report(record_prepared(self.viewer, self.from_prepared.id, typed))
        else:
            super().save(typed)
        return f"{self.request.path}?tab={self.slug if self.tab.order else ''}"


class StartPage(FormPage):
    shape = Nothing
    gm_only = True
    section = "adventures"
    submit = "Start it"
    intro = "The players will see its name and its patron. What you prepared stays yours."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = f"Start {one(adventures(self.viewer), self.kwargs['id'])}"

    def save(self, typed: Nothing) -> str:
        return start_adventure(self.viewer, self.kwargs["id"]).get_absolute_url()


class ClosePage(InAnAdventure):
    template_name = "journal/close.html"
    kind: type[Command] = Close
    submit = "Close and announce"
    heading = "Close {}"
    intro = "If that turns out wrong, void the close and the adventure reopens."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = self.heading.format(self.adventure)
        self.use(self.kind)

    def initial(self) -> dict[str, Any]:
        return {"adventure": self.adventure.id}

    def save(self, typed: Command) -> str:
        recording.record(self.viewer, typed)
        self.say("Announced. The players can see it now.")
        return self.adventure.get_absolute_url()


class AnnouncePage(ClosePage):
    kind = Announcement
    submit = "Announce"
    heading = "Announce {}, so far"
    intro = "The adventure stays open. If that turns out wrong, void it and they are drafts again."
