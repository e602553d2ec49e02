"""The table's places and adventures, hidden ones too."""

from typing import Any

from django.db.models import QuerySet

from campaign.core.prepared import prepared, rows_of
from campaign.core.viewer import Viewer, per_campaign
from campaign.models import Adventure, Base, Community, Listing
from campaign.rules.alphabet import alphabetical


@per_campaign
def all_communities(viewer: Viewer) -> Listing[Community]:
    """Towns first, then alliances, each by name."""
    rows = sorted(rows_of(Community, viewer), key=lambda c: (c.cryptic, alphabetical(c.name)))
    return Listing.of(rows)


@per_campaign
def all_bases(viewer: Viewer) -> Listing[Base]:
    rows = sorted(rows_of(Base, viewer), key=lambda base: alphabetical(base.name))
    return Listing.of(rows)


@per_campaign
def all_adventures(viewer: Viewer) -> Listing[Adventure]:
    return Listing.of(rows_of(Adventure, viewer))


@prepared
def _hostile_pairs(campaign: str) -> QuerySet[Any]:
    return Community.hostile_to.through.objects.filter(from_community__campaign=campaign)


@per_campaign
def all_hostilities(viewer: Viewer) -> set[tuple[str, str]]:
    """Each hostile pair, both ways round."""
    pairs = _hostile_pairs(viewer.campaign.id)
    return {(pair.from_community_id, pair.to_community_id) for pair in pairs}


@prepared
def _friendly_pairs(campaign: str) -> QuerySet[Any]:
    return Community.friendly_to.through.objects.filter(from_community__campaign=campaign)


@per_campaign
def all_friendships(viewer: Viewer) -> set[tuple[str, str]]:
    """Each friendly pair, both ways round."""
    pairs = _friendly_pairs(viewer.campaign.id)
    return {(pair.from_community_id, pair.to_community_id) for pair in pairs}
