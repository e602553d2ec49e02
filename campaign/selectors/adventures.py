"""What an adventure has in it, and what the GM can add."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.text import slugify

from campaign.journal.commands import Command, Tab
from campaign.journal.ledgers import ledgers
from campaign.journal.planning import CLOSE
from campaign.journal.registry import kinds
from campaign.models import Adventure, Event, EventState
from campaign.selectors import journal
from campaign.selectors.stories import Story, stories
from campaign.viewer import Viewer


@dataclass(frozen=True)
class Recap:
    deeds: list[Story]  # in recorded order; a player gets no drafts
    close: Story | None  # its lines and changes are those of its deeds, as they stand now


def recap(viewer: Viewer, adventure: Adventure) -> Recap:
    seen = journal.events(viewer, adventure=adventure)
    events = list(seen.exclude(state=EventState.VOID).order_by("number"))
    told = as_they_stand(viewer, events)
    closes = [story for story in told if story.event.kind == CLOSE]
    return Recap([story for story in told if story.event.kind != CLOSE], next(iter(closes), None))


def as_they_stand(viewer: Viewer, events: Sequence[Event]) -> list[Story]:
    """Their stories, in which a close has only the ranks that no correction has taken back."""
    for event in events:
        if event.kind == CLOSE and event.state == EventState.POSTED:
            event.changes = ledgers().changes_by(viewer, event)
    return stories(viewer, events)


def tabs(viewer: Viewer, *, open_now: str) -> dict[str, tuple[Tab, type[Command]]]:
    """The ways to add something on the adventure screen, by slug. The open one is always there."""
    rules = viewer.campaign.house_rules
    offered = []
    for kind in (kind for kind in kinds.values() if kind.tabs and kind.enabled(rules)):
        if kind.offered(viewer):
            offered += [(tab, kind) for tab in kind.tabs]
        else:  # a main tab that would mean nothing to this party moves under "More"
            kept = [tab for tab in kind.tabs if tab.order or slugify(tab.label) == open_now]
            offered += [(replace(tab, order=None), kind) for tab in kept]
    offered.sort(key=lambda pair: (pair[0].order is None, pair[0].order or 0, pair[0].label))
    return {slugify(tab.label): (tab, kind) for tab, kind in offered}
