"""A claim is seen by whoever made it and by the GM, and by nobody else."""

from campaign.core.prepared import rows_of
from campaign.core.selectors import one
from campaign.core.viewer import Viewer, per_campaign
from campaign.requests.models import State
from campaign.rules.refusals import Refusal
from characters.claims.models import Claim


@per_campaign
def all_claims(viewer: Viewer) -> list[Claim]:
    return rows_of(Claim, viewer)


def claims(viewer: Viewer) -> dict[str, Claim]:
    if viewer.hiding or viewer.seat is None:
        return {}
    seat = viewer.seat.id
    return {each.id: each for each in all_claims(viewer) if viewer.is_gm or each.seat_id == seat}


def still_waiting(viewer: Viewer, key: str) -> Claim:
    found = one(claims(viewer), key)
    if found.state != State.WAITING:
        raise Refusal("already_answered", f"This was {found.state} already. {found.reason}".strip())
    return found
