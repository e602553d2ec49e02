"""What an adventure has in it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from campaign.core.journal import facts as journal
from campaign.core.journal.happenings import Chapter, chapter_of
from campaign.core.journal.planning import ANNOUNCEMENT, CLOSE
from campaign.core.journal.registry import kinds
from campaign.core.stories.story import Story, ToldChange
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.models import EventState
from campaign.rules.alphabet import alphabetical

Teller = Callable[[Viewer, str], list[str]]

_tellers: dict[Chapter, Teller] = {}


def also_tells(chapter: Chapter) -> Callable[[Teller], Teller]:
    """Register what a chapter says of an adventure, besides its events."""

    def add(teller: Teller) -> Teller:
        _tellers[chapter] = teller
        return teller

    return add


@dataclass(frozen=True)
class Recap:
    deeds: list[Story]  # and all else that happened, in recorded order; a player gets no drafts
    close: Story | None

    @property
    def drafts(self) -> list[Story]:
        return [each for each in self.deeds if each.state == EventState.DRAFT]

    @property
    def announced(self) -> list[Story]:
        posted = (each for each in self.deeds if each.state == EventState.POSTED)
        return sorted(posted, key=lambda story: story.day)

    @property
    def new_ranks(self) -> list[tuple[ToldChange, Story]]:
        """Each rise, with what brought it."""
        rises = [(change, story) for story in self.announced for change in story.changes]
        return sorted(
            ((change, story) for change, story in rises if change.rises),
            key=lambda rise: (alphabetical(rise[0].character_name), rise[0].after.rank),
        )

    @property
    def earned(self) -> Story | None:
        """All of its lines, as one story."""
        lines = [line for story in self.announced for line in story.lines]
        blank: dict[str, Any] = {"changes": [], "details": [], "warnings": [], "follow_ups": []}
        return replace(self.announced[0], lines=lines, **blank) if lines else None


def recap(viewer: Viewer, adventure: str) -> Recap:
    seen = journal.events(viewer, adventure=adventure).exclude(state=EventState.VOID)
    told = stories(viewer, list(seen.exclude(kind=ANNOUNCEMENT).order_by("number")))
    close = next((story for story in told if story.kind == CLOSE), None)
    return Recap([story for story in told if story.kind != CLOSE], close)


def chapters(
    viewer: Viewer, adventure: str, told: Recap
) -> list[tuple[str, list[Story], list[str]]]:
    """Each heading that has anything under it, with its stories and its other lines."""
    under = defaultdict(list)
    for story in told.announced:
        under[chapter_of(kinds[story.kind])].append(story)
        for each in story.follow_ups:
            if each.state == EventState.POSTED and chapter_of(kinds[each.kind]) is Chapter.FATES:
                under[Chapter.FATES].append(each)
    more = {chapter: teller(viewer, adventure) for chapter, teller in _tellers.items()}
    return [
        (each.value, under[each], more.get(each, []))
        for each in Chapter
        if under[each] or more.get(each)
    ]
