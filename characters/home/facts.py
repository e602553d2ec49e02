"""A seat's last visit, and the lines of its characters that were announced or struck since."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce, Greatest, Least

from campaign.core.prepared import prepared, time_of
from campaign.core.viewer import Viewer, per_viewer
from campaign.models import Event, EventState
from characters.home.models import Visit
from characters.models import LINE_ORDER, Line

MOST_EVENTS = 8


@prepared
def _visit(seat: str) -> QuerySet[Visit]:
    return Visit.objects.filter(seat=seat)


@per_viewer
def visit(viewer: Viewer) -> Visit:
    """Someone who has made none has seen nothing since they sat down."""
    assert viewer.seat
    seat, sat = viewer.seat.id, viewer.seat.created_at
    stored = _visit(seat)
    return stored[0] if stored else Visit(seat_id=seat, since_at=sat, seen_at=sat)


def _theirs(seat: str) -> QuerySet[Line]:
    """A player sees every line of their own characters, but for those of a hidden community."""
    return Line.objects.filter(
        character__player=seat,
        character__deleted=False,
        community__hidden=False,
        community__deleted=False,
    )


def _latest(column: str, campaign: str, seat: str, since: str) -> QuerySet[Any]:
    own, announced = (
        Exists(_theirs(seat).filter(**{by: OuterRef("pk")})) for by in ("event", "close")
    )
    events = Event.objects.filter(own | announced, campaign=campaign)
    events = events.filter(**{f"{column}__gt": time_of(since)}).order_by(f"-{column}")
    return events.only("id")[: MOST_EVENTS + 1]


@prepared
def _recorded(campaign: str, seat: str, since: str) -> QuerySet[Any]:
    return _latest("recorded_at", campaign, seat, since)


@prepared
def _voided(campaign: str, seat: str, since: str) -> QuerySet[Any]:
    return _latest("voided_at", campaign, seat, since)


@prepared
def _lines(seat: str, *events: str) -> QuerySet[Any]:
    """A line is announced, and struck, by its own event or by the close that it waited for."""
    # As a subquery, or SQLite would walk all of a character's lines to find these few.
    of_events = Line.objects.filter(Q(event__in=events) | Q(close__in=events))
    lines = _theirs(seat).filter(id__in=of_events.values("id"))
    voids = "event__voided_at", "close__voided_at"
    return (
        lines.defer("steps")
        .order_by(*LINE_ORDER)
        .annotate(
            deed=F("event__number"),  # which an amendment shares with what it replaces
            announced_at=Greatest(
                "event__recorded_at", Coalesce("close__recorded_at", "event__recorded_at")
            ),
            struck_at=Least(Coalesce(*voids), Coalesce(*reversed(voids))),
            reopened=Q(close__state=EventState.VOID),
            close_reason=F("close__void_reason"),
            own_reason=F("event__void_reason"),
        )
    )


@prepared
def _revisions(campaign: str, since: str, *numbers: str) -> QuerySet[Event]:
    recent = Event.objects.filter(campaign=campaign, recorded_at__gt=time_of(since))
    return recent.filter(number__in=numbers).only("id")


def lines_since(viewer: Viewer, since: datetime) -> tuple[list[Any], bool]:
    """Those of the latest few events and of the latest few voids, and whether there are more."""
    assert viewer.seat
    campaign, seat = viewer.campaign.id, viewer.seat.id
    recorded, voided = _recorded(campaign, seat, since), _voided(campaign, seat, since)
    events = {each.id for each in [*recorded[:MOST_EVENTS], *voided[:MOST_EVENTS]]}
    lines = _lines(seat, *events) if events else []
    more = max(len(recorded), len(voided)) > MOST_EVENTS
    if more and (struck := [line for line in lines if line.struck_at]):
        # What took their place may be past the limit, and without it they would read as void.
        revisions = _revisions(campaign, since, *{line.deed for line in struck})
        events |= {each.id for each in revisions} | {line.event_id for line in struck}
        lines = _lines(seat, *events)
    return lines, more
