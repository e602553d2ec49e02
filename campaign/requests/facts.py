"""A request is seen by whoever made it and by the GM, and by nobody else."""

from datetime import datetime

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaign.core.prepared import prepared, time_of
from campaign.core.viewer import Viewer
from campaign.requests.models import Request, State
from campaign.rules.refusals import Refusal


def requests(viewer: Viewer) -> QuerySet[Request]:
    rows = Request.objects.filter(campaign=viewer.campaign).select_related("seat__user")
    if viewer.hiding:
        return rows.none()
    return rows if viewer.is_gm else rows.filter(seat=viewer.seat and viewer.seat.id)


def still_waiting(viewer: Viewer, key: str) -> Request:
    found = get_object_or_404(requests(viewer), id=key)
    if found.state != State.WAITING:
        raise Refusal("already_answered", f"This request was {found.state} already.")
    return found


@prepared
def _open_or_answered(seat: str, since: str) -> QuerySet[Request]:
    recent = Q(state=State.WAITING) | Q(answered_at__gt=time_of(since))
    return Request.objects.filter(recent, seat=seat).reverse()


def own_since(viewer: Viewer, since: datetime) -> list[Request]:
    """The viewer's own that wait, or were answered after a time. The newest comes first."""
    if viewer.seat is None or viewer.hiding:
        return []
    rows = _open_or_answered(viewer.seat.id, since)
    for row in rows:
        row.seat = viewer.seat
    return rows
