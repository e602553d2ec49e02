"""What an adventure has in it, and what the GM can add."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.planning import CLOSE
from campaign.core.stories import journal
from campaign.core.stories.stories import Story, stories
from campaign.core.viewer import Viewer
from campaign.models import Adventure, Event, EventState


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
