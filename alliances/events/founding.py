"""Every campaign starts with its own copy of the thirteen. An imported alliance starts bare."""

from django.dispatch import receiver

from alliances.inputs.terms import TermsFields
from alliances.models import Alliance, NpcLadder
from alliances.rules.thirteen import THIRTEEN
from campaign.core import signals
from campaign.core.viewer import Viewer
from campaign.models import Community
from campaign.rules.heraldry import OF_THE_THIRTEEN
from characters.signals import alliance_imported


@receiver(signals.campaign_created)
def found_the_thirteen(viewer: Viewer, **_: object) -> None:
    campaign = viewer.campaign
    communities = Community.objects.bulk_create(
        Community(
            campaign=campaign,
            key=key,
            cryptic=True,
            name=charter.name,
            description=charter.description,
            closed_to_players=charter.closed,
            titles=charter.titles,
            **OF_THE_THIRTEEN[key]._asdict(),
        )
        for key, charter in THIRTEEN.items()
    )
    ids = {community.key: community.id for community in communities}
    terms = {ids[key]: charter.terms_among(ids).stored() for key, charter in THIRTEEN.items()}
    Alliance.objects.bulk_create(
        Alliance(campaign=campaign, community_id=community, first_terms=first, terms=first)
        for community, first in terms.items()
    )
    NpcLadder.objects.bulk_create(
        NpcLadder(campaign=campaign, community_id=ids[key], rungs=charter.ladder)
        for key, charter in THIRTEEN.items()
        if charter.ladder
    )


@receiver(alliance_imported)
def give_blank_terms(viewer: Viewer, community: Community, **_: object) -> None:
    terms = TermsFields().terms().stored()
    Alliance.objects.create(
        campaign=viewer.campaign, community=community, first_terms=terms, terms=terms
    )
