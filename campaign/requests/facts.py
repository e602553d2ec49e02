"""A request is seen by whoever made it and by the GM, and by nobody else."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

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
