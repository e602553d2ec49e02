"""The perk lookup that settings.RENOWN_PERKS names. It is for the rules, never for a page."""

from collections.abc import Mapping

from alliances.models import Alliance
from alliances.rules.member import AlliancePerks
from campaign.viewer import Viewer, per_viewer


@per_viewer
def all_alliances(viewer: Viewer) -> dict[str, Alliance]:
    """By community, hidden ones too."""
    return {each.community_id: each for each in Alliance.objects.filter(campaign=viewer.campaign)}


@per_viewer
def perks_by_community(viewer: Viewer) -> Mapping[str, AlliancePerks]:
    return {key: AlliancePerks.of(row.terms["perks"]) for key, row in all_alliances(viewer).items()}


def perks_of(viewer: Viewer, community: str | None) -> AlliancePerks:
    """A town's, or a wanderer's, change nothing."""
    return perks_by_community(viewer).get(community or "", AlliancePerks())
