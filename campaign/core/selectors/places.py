"""Communities and bases. A hidden community, and all of its bases, are the GM's secret."""

from dataclasses import dataclass

from campaign.core.facts import all_bases, all_communities, all_friendships, all_hostilities
from campaign.core.selectors import Known
from campaign.core.viewer import Viewer, per_viewer
from campaign.models import Listing


@dataclass(frozen=True)
class KnownCommunity(Known):
    route = "community"

    description: str
    gm_note: str
    key: str
    cryptic: bool
    closed_to_players: bool
    hidden: bool
    retired: bool
    titles: tuple[str, ...]
    colour: str
    emblem: str


@dataclass(frozen=True)
class KnownBase(Known):
    community: KnownCommunity
    tech_level: int
    facility_bonus: int
    retired: bool

    def get_absolute_url(self) -> str:
        return self.community.get_absolute_url()


@per_viewer
def communities(viewer: Viewer) -> Listing[KnownCommunity]:
    return all_communities(viewer).shown(
        lambda each: KnownCommunity(
            id=each.id,
            campaign_id=each.campaign_id,
            name=each.name,
            description=each.description,
            gm_note=each.gm_note if viewer.sees_secrets else "",
            key=each.key,
            cryptic=each.cryptic,
            closed_to_players=each.closed_to_players,
            hidden=each.hidden,
            retired=each.retired,
            titles=tuple(each.titles),
            colour=each.colour,
            emblem=each.emblem,
        ),
        only=lambda each: viewer.sees_secrets or not each.hidden,
    )


@per_viewer
def alliances(viewer: Viewer) -> dict[str, KnownCommunity]:
    return {key: each for key, each in communities(viewer).items() if each.cryptic}


def known(viewer: Viewer, community: str | None) -> KnownCommunity | None:
    """The community with this id, if there is one and the viewer may know of it."""
    return communities(viewer).get(community) if community else None


def enemies(viewer: Viewer, community: str) -> list[KnownCommunity]:
    hostile = all_hostilities(viewer)
    return [each for key, each in communities(viewer).items() if (community, key) in hostile]


def friends(viewer: Viewer, community: str) -> list[KnownCommunity]:
    friendly = all_friendships(viewer)
    return [each for key, each in communities(viewer).items() if (community, key) in friendly]


@per_viewer
def bases(viewer: Viewer) -> Listing[KnownBase]:
    owners = communities(viewer)
    return all_bases(viewer).shown(
        lambda each: KnownBase(
            id=each.id,
            campaign_id=each.campaign_id,
            name=each.name,
            community=owners[each.community_id],
            tech_level=each.tech_level,
            facility_bonus=each.facility_bonus,
            retired=each.retired,
        ),
        only=lambda each: owners.ever(each.community_id),
    )
