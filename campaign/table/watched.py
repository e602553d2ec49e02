"""What the change log says of the table's own things."""

from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.selectors import Known, places, table
from campaign.core.selectors.adventures import adventures
from campaign.core.viewer import Viewer
from campaign.models import Adventure, Base, Community, Prepared, Seat
from campaign.table.selectors import prepared


def renamed_or_revealed(before: Known | None, after: Known | None) -> bool:
    """Stories are worded when they are read, so either changes every one that names it."""
    return before is None or after is None or before.name != after.name


def _community(viewer: Viewer, key: str) -> object:
    known = places.known(viewer, key)
    ties = [[each.id for each in tied(viewer, key)] for tied in (places.enemies, places.friends)]
    return known and (known, ties)


def _community_ripples(before: tuple | None, after: tuple | None) -> bool:
    if before is None or after is None:
        return True
    return (before[0].name, before[0].titles) != (after[0].name, after[0].titles)


def _seat(viewer: Viewer, key: str) -> object:
    seat = table.seats(viewer).get(key)
    return seat and seat.role


watch(Watched("community", _community, _community_ripples), Community)
watch(Watched("base", lambda viewer, key: places.bases(viewer).get(key), renamed_or_revealed), Base)
watch(
    Watched("adventure", lambda viewer, key: adventures(viewer).get(key), renamed_or_revealed),
    Adventure,
)
# A new role opens or closes every secret.
watch(Watched("seat", _seat, ripples=lambda before, after: True), Seat)
watch(Watched("prepared", prepared.find), Prepared)
