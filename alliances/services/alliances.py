"""Founding an alliance, changing its terms, and keeping a ladder of NPCs."""

from operator import attrgetter

from alliances.events import TermsChange
from alliances.facts import all_terms
from alliances.inputs.terms import LadderFields, NewAlliance, TermsFields
from alliances.models import Alliance, NpcLadder
from alliances.rules.terms import differences
from campaign.core.facts import all_communities
from campaign.core.inputs import dump
from campaign.core.journal.recording import record
from campaign.core.locking import locked
from campaign.core.saving import row_of
from campaign.core.viewer import Viewer
from campaign.models import Community
from campaign.rules.heraldry import default_for


def found_alliance(viewer: Viewer, new: NewAlliance) -> Community:
    viewer.must_be_gm()
    terms = new.terms().stored()
    with locked(viewer):
        community = Community.objects.create(
            campaign=viewer.campaign,
            cryptic=True,
            name=new.name,
            description=new.description,
            hidden=new.hidden,
            closed_to_players=new.closed_to_players,
            **default_for(new.name, all_communities(viewer).values())._asdict(),
        )
        Alliance.objects.create(
            campaign=viewer.campaign, community=community, first_terms=terms, terms=terms
        )
    return community


def change_terms(viewer: Viewer, key: str, typed: TermsFields) -> Community:
    """A change goes into the journal, where it can be voided."""
    viewer.must_be_gm()
    with locked(viewer):
        alliance = row_of(Community, viewer, key)
        if differences(all_terms(viewer)[key], typed.terms()):
            record(viewer, TermsChange(alliance=alliance, terms=typed))
    return alliance


def save_ladder(viewer: Viewer, community: str, typed: LadderFields) -> None:
    viewer.must_be_gm()
    rungs = [dump(rung) for rung in sorted(typed.rungs, key=attrgetter("rank"))]
    with locked(viewer):
        NpcLadder.objects.update_or_create(
            campaign=viewer.campaign, community_id=community, defaults={"rungs": rungs}
        )
