"""Telling live pages that there is something new, without telling those who may not see it."""

from collections.abc import Collection

from django.db.models import F, Q

from campaign.core.viewer import Viewer
from campaign.models import Role, Seat


def tell_everyone(viewer: Viewer) -> None:
    tell(viewer, None)


def tell(viewer: Viewer, seats: Collection[str | None] | None = ()) -> None:
    """After a write: raise the versions, and drop what the viewer had loaded before it."""
    raise_versions(viewer, seats)
    viewer.forget()


def raise_versions(viewer: Viewer, seats: Collection[str | None] | None) -> None:
    """Those of the GMs' seats and of these. None stands for all of them."""
    told = Seat.objects.filter(campaign=viewer.campaign)
    if seats is not None:
        told = told.filter(Q(role=Role.GM) | Q(id__in=[seat for seat in seats if seat]))
    told.update(version=F("version") + 1)
