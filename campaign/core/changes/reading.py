"""How far the change log has come for one reader, and how far back it goes."""

from datetime import datetime

from django.db import connection, transaction
from django.db.models import Max, QuerySet

from campaign.core.changes.pending import EVERYTHING
from campaign.core.viewer import Viewer
from campaign.models import LogEntry, Role

START = "start"  # the cursor of a log with nothing in it for this reader

# Every open page asks every few seconds, so these are written out and read no session.
_LATEST = f"""
    SELECT "cursor" FROM campaign_logentry
    WHERE campaign_id = {{campaign}} AND audience IN ('{LogEntry.EVERYONE}', {{audience}})
    ORDER BY id DESC LIMIT 1
"""
_OF_CAMPAIGN = _LATEST.format(campaign="%s", audience="%s")
_OWN_AUDIENCE = f"CASE s.role WHEN '{Role.GM}' THEN '{LogEntry.GMS}' ELSE s.id END"
_OF_SEAT = f"""
    SELECT s.campaign_id, s.role,
        ({_LATEST.format(campaign="s.campaign_id", audience=_OWN_AUDIENCE)})
    FROM campaign_seat s JOIN campaign_campaign c ON c.id = s.campaign_id
    WHERE s.pulse = %s AND c.deleted_at IS NULL
"""


def own_audience(viewer: Viewer) -> str:
    """Whose entries they read, besides everyone's."""
    if viewer.is_gm:
        return LogEntry.GMS
    return viewer.seat.id if viewer.seat else LogEntry.EVERYONE


def latest_cursor(viewer: Viewer) -> str:
    with connection.cursor() as rows:
        rows.execute(_OF_CAMPAIGN, [viewer.campaign.id, own_audience(viewer)])
        return str((rows.fetchone() or [START])[0])


def latest_for_pulse(key: str) -> tuple[str, str, str] | None:
    """The campaign, role and latest cursor of the seat with this key, if there still is one."""
    with connection.cursor() as rows:
        rows.execute(_OF_SEAT, [key])
        row = rows.fetchone()
    return (row[0], row[1], row[2] or START) if row else None


@transaction.atomic
def forget_before(moment: datetime) -> None:
    """Each audience's last old entry stays, so that an idle reader's cursor holds for good.

    It stands for all that went before it, to a reader who has yet to come that far.
    """
    old: QuerySet[LogEntry] = LogEntry.objects.filter(created_at__lte=moment)
    last = old.values("campaign", "audience").annotate(last=Max("id")).values("last")
    old.exclude(id__in=last).delete()
    old.exclude(changed=[list(EVERYTHING)]).update(changed=[EVERYTHING])
