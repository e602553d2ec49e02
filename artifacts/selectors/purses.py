"""Domars. Everyone sees the party's purse; a character's is for their player and the GM."""

from collections import Counter

from artifacts.models import Purse
from campaign.core.viewer import Viewer, per_viewer
from campaign.rules.points import Hundredths
from characters.selectors import party


@per_viewer
def all_purses(viewer: Viewer) -> Counter[str | None]:
    """By character, with None for the party: for the rules, never for a page."""
    rows = Purse.objects.filter(campaign=viewer.campaign).order_by()
    return Counter(dict(rows.values_list("character", "domars")))


def purses(viewer: Viewer) -> dict[str | None, Hundredths]:
    confiding = [key for key, profile in party.profiles(viewer).items() if profile.sees_private]
    return {key: all_purses(viewer)[key] for key in (None, *confiding)}
