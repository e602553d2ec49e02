"""Communities and bases. A hidden community, and all of its bases, are the GM's secret."""

from typing import Any

from django.db.models import QuerySet

from campaign.core.prepared import prepared, rows_of
from campaign.core.viewer import Viewer, of_the_cast, per_viewer
from campaign.models import Base, Community


@of_the_cast
def all_communities(viewer: Viewer) -> dict[str, Community]:
    """Hidden ones too: for the rules, never for a page."""
    return {each.id: each for each in rows_of(Community, viewer)}


@per_viewer
def communities(viewer: Viewer) -> dict[str, Community]:
    everything = all_communities(viewer).items()
    return {key: each for key, each in everything if viewer.sees_secrets or not each.hidden}


@per_viewer
def alliances(viewer: Viewer) -> dict[str, Community]:
    return {key: each for key, each in communities(viewer).items() if each.cryptic}


def known(viewer: Viewer, community: str | None) -> Community | None:
    """The community with this id, if there is one and the viewer may know of it."""
    return communities(viewer).get(community) if community else None


@prepared
def _hostile_pairs(campaign: str) -> QuerySet[Any]:
    return Community.hostile_to.through.objects.filter(from_community__campaign=campaign)


@per_viewer
def all_hostilities(viewer: Viewer) -> set[tuple[str, str]]:
    """Each hostile pair, both ways round."""
    pairs = _hostile_pairs(viewer.campaign.id)
    return {(pair.from_community_id, pair.to_community_id) for pair in pairs}


def enemies(viewer: Viewer, community: Community) -> list[Community]:
    hostile = all_hostilities(viewer)
    return [each for each in communities(viewer).values() if (community.id, each.id) in hostile]


@per_viewer
def bases(viewer: Viewer) -> dict[str, Base]:
    rows = rows_of(Base, viewer)
    return {base.id: base for base in rows if base.community_id in communities(viewer)}
