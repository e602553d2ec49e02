"""The change log as a feed: what one reader should read again since their cursor."""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Max, QuerySet

from campaign.core.changes.pending import EVERYTHING
from campaign.core.changes.reading import START, latest_cursor, own_audience
from campaign.core.viewer import Viewer
from campaign.models import LogEntry

ENTRIES_AT_ONCE = 100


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
    return Feed(list(stale), read[-1].cursor if read else cursor, more=len(entries) > len(read))


@transaction.atomic
def forget_before(moment: datetime) -> None:
    """Each audience's last old entry stays, so that an idle reader's cursor holds for good.

    It stands for all that went before it, to a reader who has yet to come that far.
    """
    old: QuerySet[LogEntry] = LogEntry.objects.filter(created_at__lte=moment)
    last = old.values("campaign", "audience").annotate(last=Max("id")).values("last")
    old.exclude(id__in=last).delete()
    old.exclude(changed=[list(EVERYTHING)]).update(changed=[EVERYTHING])
