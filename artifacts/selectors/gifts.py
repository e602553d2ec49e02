"""What has been turned in. A gift is as secret as the giver's standing with the receiver."""

from collections.abc import Iterable
from dataclasses import dataclass

from artifacts import facts
from artifacts.models import Gift
from campaign.core.viewer import Viewer, per_viewer
from characters.selectors import secrets


@dataclass(frozen=True)
class KnownGift:
    id: str  # that of its event
    day: int
    character: str
    community: str
    artifact: str
    quantity: int
    state: str
    void: bool


def known_of(viewer: Viewer, rows: Iterable[Gift]) -> list[KnownGift]:
    return [
        KnownGift(
            id=gift.id,
            day=gift.day,
            character=gift.character_id,
            community=gift.community_id,
            artifact=gift.artifact_id,
            quantity=gift.quantity,
            state=gift.state,
            void=gift.void,
        )
        for gift in rows
        if secrets.may_see(viewer, gift.about)
    ]


@per_viewer
def gifts(viewer: Viewer) -> dict[str, KnownGift]:
    """Void ones too."""
    return {gift.id: gift for gift in known_of(viewer, facts.all_gifts(viewer).values())}


def given(viewer: Viewer, community: str | None = None) -> list[KnownGift]:
    """To one community or to any, newest first."""
    return [
        gift
        for gift in reversed(gifts(viewer).values())
        if not gift.void and community in (None, gift.community)
    ]


def open_discoveries(viewer: Viewer) -> list[KnownGift]:
    """Newest first."""
    return known_of(viewer, facts.undiscovered(viewer.campaign.id))
