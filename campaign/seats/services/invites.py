"""The links that let people in: invites to a seat, and the read-only party link."""

from django.utils import timezone

from campaign.accounts.models import User
from campaign.core.locking import locked
from campaign.core.selectors import one
from campaign.core.viewer import Viewer
from campaign.models import Invite, Role, Seat
from campaign.seats import selectors
from campaign.seats.models import PartyLink
from campaign.seats.rules import INVITE_LASTS


def save_invite(viewer: Viewer, role: str, invite: Invite | None = None) -> Invite:
    viewer.must_be_gm()
    invite = invite or Invite(campaign=viewer.campaign, expires_at=timezone.now() + INVITE_LASTS)
    invite.role = role
    with locked(viewer):
        invite.save()
    return invite


def revoke_invite(viewer: Viewer, invite_id: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        one(selectors.invites(viewer), invite_id).delete()


def accept(user: User, code: str) -> Seat:
    """An invite never lowers a seat, and a GM's is spent only by someone whom it makes a GM."""
    table = Viewer(selectors.invite(code).campaign)
    with locked(table):
        invite = selectors.invite(code)  # again, now that nobody else can spend it
        seat, _ = Seat.objects.get_or_create(
            campaign=table.campaign, user=user, defaults={"role": Role.PLAYER}
        )
        if invite.role == Role.GM and seat.role != Role.GM:
            seat.role = Role.GM
            seat.save(update_fields=["role"])
            invite.delete()
    return seat


def share_party(viewer: Viewer) -> PartyLink:
    viewer.must_be_gm()
    with locked(viewer):
        return PartyLink.objects.get_or_create(campaign=viewer.campaign)[0]


def stop_sharing_party(viewer: Viewer) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        PartyLink.objects.filter(campaign=viewer.campaign).delete()
