"""Campaigns, their seats and their adventures."""

from django.http import Http404

from campaign.accounts.models import User
from campaign.models import Adventure, Seat
from campaign.viewer import Viewer, per_viewer


def viewer_for(user: User, campaign_id: str) -> Viewer:
    """Fetches and authorises at once: without a seat there is no such campaign."""
    seats = Seat.objects.select_related("campaign").filter(campaign__deleted_at=None)
    try:
        seat = seats.get(user=user, campaign=campaign_id)
    except Seat.DoesNotExist:
        raise Http404("No such campaign.") from None
    return Viewer(seat.campaign, seat, user.username)


def viewers_of(user: User) -> list[Viewer]:
    """The user at each table where they have a seat."""
    seats = user.seats.select_related("campaign").filter(campaign__deleted_at=None)
    return [Viewer(seat.campaign, seat, user.username) for seat in seats]


@per_viewer
def seats(viewer: Viewer) -> dict[str, Seat]:
    rows = Seat.objects.filter(campaign=viewer.campaign).select_related("user")
    return {seat.id: seat for seat in rows}


@per_viewer
def adventures(viewer: Viewer) -> dict[str, Adventure]:
    """Everyone knows that an adventure is under way. Its drafts are the GM's."""
    return {each.id: each for each in Adventure.objects.filter(campaign=viewer.campaign)}
