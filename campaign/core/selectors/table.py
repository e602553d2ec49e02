"""Campaigns and their seats, which everyone at the table knows."""

from django.db.models import QuerySet
from django.http import Http404

from campaign.accounts.models import User
from campaign.core.prepared import prepared
from campaign.core.viewer import Viewer, per_campaign
from campaign.models import Campaign, Seat


@prepared
def _seat(user: int, campaign: str) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user, campaign=campaign)


@prepared
def _in_play(campaign: str) -> QuerySet[Campaign]:
    return Campaign.objects.filter(id=campaign, deleted_at=None)


def viewer_for(user: User, campaign_id: str) -> Viewer:
    """Fetches and authorises at once: without a seat there is no such campaign."""
    for seat in _seat(user.pk, campaign_id):
        for campaign in _in_play(campaign_id):
            seat.user, seat.campaign = user, campaign
            return Viewer.of(seat)
    raise Http404("No such campaign.")


def viewers_of(user: User) -> list[Viewer]:
    """The user at each table where they have a seat."""
    seats = user.seats.select_related("campaign").filter(campaign__deleted_at=None)
    return [Viewer(seat.campaign, seat, user.username) for seat in seats]


@per_campaign
def seats(viewer: Viewer) -> dict[str, Seat]:
    rows = Seat.objects.filter(campaign=viewer.campaign).select_related("user")
    return {seat.id: seat for seat in rows}
