"""The table's places, adventures and journal."""

from collections.abc import Iterator

from campaign.core.journal import facts as journal
from campaign.core.selectors import places
from campaign.core.selectors.adventures import adventures
from campaign.core.stories.searching import stories_with, texts_of
from campaign.core.viewer import Viewer
from campaign.rules.searching import Query
from campaign.search.sources import MOST_OF_A_TYPE, Found, among, source


@source
def _places(viewer: Viewer, query: Query) -> list[Found]:
    communities = (
        (each, "A Cryptic Alliance" if each.cryptic else "", [each.description, each.gm_note])
        for each in places.communities(viewer).values()
    )
    bases = ((each, f"Of {each.community}", ()) for each in places.bases(viewer).values())
    return among(query, "community", communities) + among(query, "base", bases)


@source
def _adventures(viewer: Viewer, query: Query) -> list[Found]:
    known = (
        (each, f"For {each.patron}" if each.patron else "", [each.gm_note])
        for each in adventures(viewer).values()
    )
    return among(query, "adventure", known)


@source
def _events(viewer: Viewer, query: Query) -> Iterator[Found]:
    for story in stories_with(viewer, journal.events(viewer, minor=False), query, MOST_OF_A_TYPE):
        why = "" if query.matches(story.summary) else query.quote(texts_of(story))
        state = "" if story.state == "posted" else story.state
        snippet = " · ".join(filter(None, [f"Day {story.day:,}", state, why]))
        yield Found("event", story.id or "", story.summary, snippet, story.get_absolute_url())
