"""Changing and giving up seats. A campaign always has a GM, and its owner is always one."""

from django.core.exceptions import PermissionDenied

from campaign.core.locking import locked
from campaign.core.selectors import one, table
from campaign.core.viewer import Viewer
from campaign.models import Invite, Role, Seat, new_id
from campaign.rules.refusals import Refusal


def change_role(viewer: Viewer, seat_id: str, role: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        seat = one(table.seats(viewer), seat_id)
        if role != Role.GM:
            _step_down(viewer, seat)
        if role != seat.role:
            seat.role, seat.pulse = role, new_id()  # with a new key, their open pages start over
            seat.save(update_fields=["role", "pulse"])


def unseat(viewer: Viewer, seat_id: str) -> None:
    """Anyone may leave, and a GM may unseat others. Their characters stay, with no player."""
    with locked(viewer):
        seat = one(table.seats(viewer), seat_id)
        if seat != viewer.seat:
            viewer.must_be_gm()
        _step_down(viewer, seat)
        seat.delete()


def heir(viewer: Viewer, seat: Seat) -> Seat | None:
    """The GM who has sat longest, other than this one."""
    others = (each for each in table.seats(viewer).values() if each != seat)
    return next((each for each in others if each.role == Role.GM), None)


def _step_down(viewer: Viewer, seat: Seat) -> None:
    if seat.role != Role.GM:
        return
    campaign, successor = viewer.campaign, heir(viewer, seat)
    if successor is None:
        raise Refusal("last_gm", "A campaign needs a GM. Make someone else a GM first.")
    if seat.user_id == campaign.owner_id:
        if seat != viewer.seat:
            raise PermissionDenied("Only the campaign's owner may give up their own seat.")
        campaign.owner = successor.user
        campaign.save(update_fields=["owner"])
    # They have seen these, and could use one to come back as a GM.
    Invite.objects.filter(campaign=campaign, role=Role.GM).delete()
