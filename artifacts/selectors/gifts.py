"""What has been turned in, and the facts by which a gift is valued."""

from django.db.models import QuerySet

from alliances.facts import perks_of
from artifacts.models import CONDITIONS, Artifact, Gift, GiftState
from artifacts.rules.turning_in import Earner
from artifacts.rules.worth import Item
from campaign.core.prepared import prepared
from campaign.core.viewer import Viewer, per_viewer
from campaign.rules.points import Hundredths
from characters.rules.membership import Belonging
from characters.selectors import secrets


@per_viewer
def gifts(viewer: Viewer) -> dict[str, Gift]:
    """Void ones too. Each is as secret as the giver's standing with the receiver."""
    rows = Gift.objects.filter(campaign=viewer.campaign)
    return {gift.id: gift for gift in rows if secrets.may_see(viewer, gift.about)}


def given(viewer: Viewer, community: str | None = None) -> list[Gift]:
    """To one community or to any, newest first."""
    return [
        gift
        for gift in reversed(gifts(viewer).values())
        if not gift.void and community in (None, gift.community_id)
    ]


@prepared
def _undiscovered(campaign: str) -> QuerySet[Gift]:
    return Gift.objects.filter(campaign=campaign, state=GiftState.UNKNOWN, void=False).reverse()


def open_discoveries(viewer: Viewer) -> list[Gift]:
    """Newest first. The party page asks, so this reads none of the gifts that are settled."""
    rows = _undiscovered(viewer.campaign.id)
    return [gift for gift in rows if secrets.may_see(viewer, gift.about)]


def item_of(stack: Artifact, quantity: int, named: Hundredths | None = None) -> Item:
    """A value that the GM has `named` for one gift replaces the stack's own."""
    return Item(
        id=stack.id,
        quantity=quantity,
        value_points=stack.value_points if named is None else named,
        value_ranks=stack.value_ranks if named is None else None,
        tags=tuple(stack.tags),
        **{name: getattr(stack, name) for name in CONDITIONS},
    )


def earner(viewer: Viewer, belonging: Belonging, community: str) -> Earner:
    """Someone with this membership, as that community's ledger sees them."""
    scope = viewer.campaign.house_rules.perk_scope
    return Earner(
        perks_of(viewer, belonging.perks_with(community, scope)),
        wanderer=belonging.as_known_to(community) is None,
    )
