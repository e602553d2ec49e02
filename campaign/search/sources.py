"""What can be searched. A source reads through selectors, so it finds only what is on a page."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from campaign.core.selectors import Known
from campaign.core.viewer import Viewer
from campaign.rules.searching import Query


@dataclass(frozen=True)
class Found:
    type: str
    id: str
    title: str
    snippet: str
    url: str


Source = Callable[[Viewer, Query], Iterable[Found]]

MOST_OF_A_TYPE = 10

sources: list[Source] = []


def source(find: Source) -> Source:
    sources.append(find)
    return find


def among(
    query: Query, type: str, things: Iterable[tuple[Known, str, Sequence[str]]]
) -> list[Found]:
    """Each thing comes with a few words that say what it is, and with its other texts."""
    matching = [each for each in things if query.matches(each[0].name, *each[2])]
    matching.sort(key=lambda each: query.closeness(each[0].name))
    return [
        Found(
            type,
            thing.id,
            thing.name,
            about if query.matches(thing.name) else query.quote(texts),
            thing.get_absolute_url(),
        )
        for thing, about, texts in matching[:MOST_OF_A_TYPE]
    ]
