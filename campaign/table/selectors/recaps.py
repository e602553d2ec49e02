"""What an adventure has in it."""

from dataclasses import dataclass

from campaign.core.journal import facts as journal
from campaign.core.journal.planning import CLOSE
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.models import EventState


@dataclass(frozen=True)
class Recap:
    deeds: list[Story]  # in recorded order; a player gets no drafts
    close: Story | None  # its lines and changes are those of its deeds, as they stand now


def recap(viewer: Viewer, adventure: str) -> Recap:
    seen = journal.events(viewer, adventure=adventure)
    told = stories(viewer, list(seen.exclude(state=EventState.VOID).order_by("number")))
    close = next((story for story in told if story.kind == CLOSE), None)
    return Recap([story for story in told if story.kind != CLOSE], close)
