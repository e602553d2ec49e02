"""Players with no character. However many they are, they see the party alike."""

from django.db.models import Exists, QuerySet

from campaign.core.prepared import prepared
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Role, Seat
from characters.models import Character


@prepared
def _owner_unless_playing(campaign: str, owner: int, seat: str) -> QuerySet[Seat]:
    playing = Exists(Character.objects.filter(player=seat))
    return Seat.objects.filter(~playing, campaign=campaign, user=owner).only("version")


def edition(viewer: Viewer) -> tuple[str, int] | None:
    """For an onlooker, a value that changes with the campaign. It counts secrets: never show it."""
    if viewer.is_gm or viewer.seat is None:
        return None
    # The owner is always a GM, and a GM's version is raised by every change.
    owners = _owner_unless_playing(viewer.campaign.id, viewer.campaign.owner_id, viewer.seat.id)
    return next(((seat.id, seat.version) for seat in owners), None)


def newcomer(viewer: Viewer) -> Viewer:
    """An onlooker who is nobody in particular, with the campaign read afresh."""
    campaign = Campaign.objects.get(id=viewer.campaign.id)
    return Viewer(campaign, Seat(campaign=campaign, role=Role.PLAYER))
