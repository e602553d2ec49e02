"""Every alliance's terms, hidden ones too: for the rules, never for a page."""

from collections.abc import Mapping

from alliances.models import Alliance
from alliances.rules.member import AlliancePerks
from alliances.rules.terms import Terms
from campaign.viewer import Viewer, per_viewer


@per_viewer
def all_terms(viewer: Viewer) -> dict[str, Terms]:
    rows = Alliance.objects.filter(campaign=viewer.campaign).values_list("community", "terms")
    return {community: Terms.of(terms) for community, terms in rows}


@per_viewer
def perks_by_community(viewer: Viewer) -> Mapping[str, AlliancePerks]:
    """The lookup that settings.RENOWN_PERKS names."""
    return {key: AlliancePerks(terms.perks) for key, terms in all_terms(viewer).items()}


def perks_of(viewer: Viewer, community: str | None) -> AlliancePerks:
    """A town's, or a wanderer's, change nothing."""
    return perks_by_community(viewer).get(community or "", AlliancePerks())
