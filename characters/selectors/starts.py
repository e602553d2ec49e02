"""How a character started, for the GM who may correct it."""

from dataclasses import dataclass

from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from characters import facts
from characters.selectors import party


@dataclass(frozen=True)
class Start:
    character: str
    community: KnownCommunity | None
    secret: bool
    cover: KnownCommunity | None
    adult: bool


def start_of(viewer: Viewer, key: str) -> Start:
    party.profile(viewer, key)
    viewer.must_be_gm()
    viewer.must_not_be_hiding()
    first = facts.all_memberships(viewer)[key][0]
    return Start(
        character=key,
        community=places.known(viewer, first.community_id),
        secret=first.secret,
        cover=places.known(viewer, first.cover_id),
        adult=facts.all_characters(viewer)[key].born_adult,
    )
