"""Everyone against every community."""

from dataclasses import dataclass

from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from characters.selectors.party import Profile, members
from characters.selectors.standings import StandingRow, standings, standings_of


@dataclass(frozen=True)
class Grid:
    communities: list[KnownCommunity]
    rows: list[tuple[Profile, list[StandingRow | None]]]  # those in play first


def party_grid(viewer: Viewer) -> Grid:
    party = sorted(members(viewer).values(), key=lambda profile: not profile.active)
    cells = [{row.community.id: row for row in standings_of(viewer, p)} for p in party]
    used = [
        each for key, each in places.communities(viewer).items() if any(key in c for c in cells)
    ]
    rows = [[cell.get(community.id) for community in used] for cell in cells]
    return Grid(used, list(zip(party, rows, strict=True)))


def standings_with(viewer: Viewer, community: str) -> list[StandingRow]:
    """The highest first."""
    return sorted(standings(viewer, community=community), key=lambda row: (-row.rank, -row.points))


def at_a_glance(viewer: Viewer) -> list[tuple[Profile, StandingRow | None]]:
    """One standing for each in play: a new rank, or else that with their own community."""
    return [
        (each, max(standings_of(viewer, each), key=lambda row: row.new_rank, default=None))
        for each in members(viewer).values()
        if each.active
    ]
