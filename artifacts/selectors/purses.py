"""Domars. Everyone sees the party's purse; a character's is for their player and the GM."""

from artifacts import facts
from campaign.core.viewer import Viewer
from campaign.rules.points import Hundredths
from characters.selectors import party, secrets


def purse(viewer: Viewer, character: str | None) -> Hundredths | None:
    """A character's or, with None, the party's."""
    if character and not secrets.sees_private(viewer, character):
        return None
    return facts.all_purses(viewer)[character]


def purses(viewer: Viewer) -> dict[str | None, Hundredths]:
    everyones = {key: purse(viewer, key) for key in (None, *party.names(viewer))}
    return {key: domars for key, domars in everyones.items() if domars is not None}
