"""The clock's constraint on the journal: nothing stays on a day that has not come."""

from campaign.core import stage
from campaign.core.journal.commands import CLOCK
from campaign.core.journal.planning import MOST_NAMED, Blocked
from campaign.core.journal.redating import redate
from campaign.core.viewer import Viewer
from campaign.models import STANDING, Event, EventState


def check_days_in_use(viewer: Viewer, today: int) -> None:
    events = Event.objects.filter(campaign=viewer.campaign, day__gt=today, state__in=STANDING)
    stranded = events.exclude(kind=CLOCK).order_by("day", "number")
    if ids := list(stranded.values_list("id", flat=True)):
        words = (
            f"The clock cannot go back to day {today} while these stand: {{}}. Void them or, if "
            "the day was mistyped, choose “Correct the day” on the clock's page: that moves them."
        )
        raise Blocked("days_in_use", words, viewer, list(stranded[:MOST_NAMED]), ids=ids)


def give_up_days(viewer: Viewer, today: int) -> None:
    """What is void on later days comes back to this one, or it would head the journal and ledgers.

    A move of the clock to one of them is left out of the journal's default view, for good.
    """
    check_days_in_use(viewer, today)
    left = Event.objects.filter(campaign=viewer.campaign, day__gt=today)
    if stage.current.get() or not left.exists():  # no preview shows any of this
        return
    moves = left.filter(kind=CLOCK, state=EventState.POSTED)
    moves.update(minor=True)
    days = left.values_list("day", flat=True)
    redate(viewer, dict.fromkeys(days, today), but=list(moves))
