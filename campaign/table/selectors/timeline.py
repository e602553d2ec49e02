"""A page of the journal, under adventures and days."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from campaign.core.journal.registry import kinds
from campaign.core.selectors import places
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.selectors.places import KnownCommunity
from campaign.core.stories.story import Story
from campaign.core.viewer import Viewer


@dataclass(frozen=True)
class Entry:
    story: Story
    communities: list[KnownCommunity]  # those that heard of it
    parts: list[Story]  # such as the shares of a share-out


@dataclass(frozen=True)
class Stretch:
    adventure: KnownAdventure | None  # none between adventures
    days: list[tuple[int, list[Entry]]]


def timeline(viewer: Viewer, stories: Sequence[Story]) -> list[Stretch]:
    told = zip(_adventures_of(stories), (_entry(viewer, each) for each in stories), strict=True)
    return [
        Stretch(adventure, _by_day([entry for _, entry in run]))
        for adventure, run in groupby(told, lambda pair: pair[0])
    ]


def _adventures_of(stories: Sequence[Story]) -> list[KnownAdventure | None]:
    """What happens between two events of one adventure, such as a night's rest, is part of it."""
    under = [story.adventure for story in stories]
    last = None
    for place, adventure in enumerate(under):
        if adventure:
            if last is not None and under[last] == adventure:
                under[last:place] = [adventure] * (place - last)
            last = place
    return under


def _by_day(entries: list[Entry]) -> list[tuple[int, list[Entry]]]:
    return [(day, [*run]) for day, run in groupby(entries, lambda entry: entry.story.day)]


def _entry(viewer: Viewer, story: Story) -> Entry:
    heard = {line.community for line in story.lines}
    return Entry(
        story,
        [each for key, each in places.communities(viewer).items() if key in heard],
        story.follow_ups if kinds[story.kind].told_as_one else [],
    )
