"""Everyone against every community."""

from dataclasses import dataclass

from campaign.core.selectors import places
from campaign.core.viewer import Viewer
from campaign.models import Community
from characters.selectors.party import Profile, profiles
from characters.selectors.standings import StandingRow, standings, standings_of


@dataclass(frozen=True)
class Grid:
    communities: list[Community]
    rows: list[tuple[Profile, list[StandingRow | None]]]  # those in play first


def party_grid(viewer: Viewer) -> Grid:
    party = sorted(profiles(viewer).values(), key=lambda profile: not profile.active)
    cells = [{row.community.id: row for row in standings_of(viewer, p.character)} for p in party]
    used = [
        each for key, each in places.communities(viewer).items() if any(key in c for c in cells)
    ]
    rows = [[cell.get(community.id) for community in used] for cell in cells]
    return Grid(used, list(zip(party, rows, strict=True)))


def standings_with(viewer: Viewer, community: Community) -> list[tuple[Profile, StandingRow]]:
    """The highest first."""
    rows = sorted(standings(viewer, community=community), key=lambda row: (-row.rank, -row.points))
    return [(profiles(viewer)[row.character.id], row) for row in rows]
