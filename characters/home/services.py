from django.utils import timezone

from campaign.core.changes.reading import latest_cursor
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Refusal
from characters.home import facts, rules
from characters.home.selectors.news import snapshot


def note_visit(viewer: Viewer, cursor: str, *, read: bool) -> None:
    """The viewer has been shown their news as it was at this cursor of the change log.

    It stays until their next visit, unless they say that it is `read`. If the cursor is still the
    latest, the time and the standings under the lock are exactly those that they were shown.
    """
    with locked(viewer):
        if cursor != latest_cursor(viewer):
            raise Refusal("more_news", "Something has happened since. Read the news again first.")
        visit, now = facts.visit(viewer), timezone.now()
        if now - visit.seen_at >= rules.BETWEEN_VISITS:
            visit.since_at, visit.since = visit.seen_at, visit.seen
        visit.seen_at, visit.seen = now, snapshot(viewer)
        # A character who is new to them is compared with how they first found them.
        visit.since = visit.seen if read else visit.seen | visit.since
        visit.since_at = now if read else visit.since_at
        visit.campaign = viewer.campaign
        visit.save()
