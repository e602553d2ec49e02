"""The clock's one constraint on the journal: nothing stands on a day that has not come."""

from campaign.core.journal.planning import Blocked
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState

CLOCK = "clock"


def check_days_in_use(viewer: Viewer, today: int) -> None:
    standing = (EventState.POSTED, EventState.DRAFT)
    events = Event.objects.filter(campaign=viewer.campaign, day__gt=today, state__in=standing)
    if stranded := list(events.exclude(kind=CLOCK).order_by("day", "number")):
        words = f"The clock cannot go back to day {today} while these stand: {{}}. Void them first."
        raise Blocked("days_in_use", words, viewer, stranded)
