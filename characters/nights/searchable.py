from dataclasses import replace

from campaign.core.viewer import Viewer
from campaign.rules.searching import Query
from campaign.search.sources import Found, among, source
from characters.nights.selectors import nights


@source
def _stories(viewer: Viewer, query: Query) -> list[Found]:
    """A night is found by what is told of it, and not by its date."""
    told = (
        (replace(night, name=f"{night.adventure}, {night.name}"), query.quote(texts), texts)
        for night in reversed(nights(viewer))
        if query.matches(*(texts := [night.story, *(each.text for each in night.accounts)]))
    )
    return among(query, "story", told)
