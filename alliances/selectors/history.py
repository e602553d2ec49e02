"""Where a character has belonged, as far as a viewer knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from characters import facts
from characters.models import Membership
from characters.rules.membership import Belonging
from characters.selectors import party
from characters.selectors.party import Profile


@dataclass(frozen=True)
class Period:
    id: str
    from_day: int | None  # the first is from before all else
    community: KnownCommunity | None
    secret: bool
    cover: KnownCommunity | None


def history(viewer: Viewer, character: Profile) -> list[Period]:
    """Oldest first. A change that the viewer may not know of leaves no trace, not even a gap."""
    memberships = facts.all_memberships(viewer)[character.id]
    seen = [
        (each.day, _as_seen(viewer, character, each.belonging, memberships[place + 1 :]))
        for place, each in enumerate(memberships)
    ]
    return [
        Period(
            id=str(place),
            from_day=next(same)[0] or None,
            community=places.known(viewer, belonging.community),
            secret=belonging.secret,
            cover=places.known(viewer, belonging.cover),
        )
        for place, (belonging, same) in enumerate(groupby(seen, key=lambda period: period[1]))
    ]


def _as_seen(
    viewer: Viewer, character: Profile, belonging: Belonging, later: Sequence[Membership]
) -> Belonging:
    """Being known as a member opens the time spent as a secret one."""
    known = places.known(viewer, belonging.community)
    if known and any(each.belonging.apparent == known.id for each in later):
        return belonging
    return party.known_belonging(viewer, character.id, belonging)
