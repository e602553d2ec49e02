"""The change log as a feed: what one reader should read again since their cursor."""

from dataclasses import dataclass

from django.db.models import Q

from campaign.core.changes.pending import EVERYTHING
from campaign.core.changes.reading import START, latest_cursor, own_audience
from campaign.core.journal import facts as journal
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState, LogEntry

ENTRIES_AT_ONCE = 50


@dataclass(frozen=True)
class Stale:
    type: str
    id: str | None


@dataclass(frozen=True)
class Feed:
    results: list[Stale]
    cursor: str
    more: bool = False


def changes_after(viewer: Viewer, cursor: str) -> Feed:
    latest = latest_cursor(viewer)
    if cursor in ("", latest):
        return Feed([], latest)
    start_over = Feed([Stale(EVERYTHING.type, None)], latest)
    audiences = (LogEntry.EVERYONE, own_audience(viewer))
    log = LogEntry.objects.filter(campaign=viewer.campaign, audience__in=audiences).order_by("id")
    if cursor != START:
        if (last := log.filter(cursor=cursor).first()) is None:
            return start_over
        log = log.filter(id__gt=last.id)
    entries = list(log[: ENTRIES_AT_ONCE + 1])
    read = entries[:ENTRIES_AT_ONCE]
    stale = dict.fromkeys(Stale(type, key) for entry in read for type, key, _ in entry.changed)
    if any(each.type == EVERYTHING.type for each in stale):
        return start_over
    stale |= dict.fromkeys(_told_with(viewer, [each.id for each in stale if each.type == "event"]))
    return Feed(list(stale), read[-1].cursor if read else cursor, more=len(entries) > len(read))


def _told_with(viewer: Viewer, changed: list[str | None]) -> list[Stale]:
    """A close tells of its deeds, a cause of its follow-ups, and a draft of today's standings."""
    parts = Event.objects.filter(id__in=changed)
    wholes = Q(id__in=parts.values("close")) | Q(id__in=parts.values("cause"))
    told = journal.events(viewer).filter(wholes | Q(state=EventState.DRAFT))
    return [Stale("event", key) for key in told.order_by("number").values_list("id", flat=True)]
