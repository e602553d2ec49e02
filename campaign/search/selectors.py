from campaign.core.viewer import Viewer
from campaign.rules.searching import Query
from campaign.search.sources import Found, sources

# There are many of these, and a thing that they name is more often what is wanted.
LAST = ("event", "rule")


def search(viewer: Viewer, typed: str) -> list[Found]:
    """The closest titles first."""
    query = Query.of(typed)
    found = [each for find in sources for each in find(viewer, query)] if query.terms else []

    def order(each: Found) -> tuple[int, int]:
        lateness = LAST.index(each.type) + 1 if each.type in LAST else 0
        return lateness, query.closeness(each.title)

    return sorted(found, key=order)
