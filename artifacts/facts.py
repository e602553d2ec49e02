"""Stacks, turn-ins, loans and purses as whole rows, secrets included."""

from collections import Counter
from typing import TypeVar

from django.db.models import Model, QuerySet

from alliances.facts import perks_of
from artifacts.merging import Stacks
from artifacts.models import CONDITIONS, Artifact, Gift, GiftState, Loan, OwnEntry, Purse
from artifacts.rules.loans import Credit
from artifacts.rules.turning_in import Earner
from artifacts.rules.worth import Item
from campaign.core.prepared import prepared, rows_of
from campaign.core.viewer import Viewer, per_campaign, per_viewer
from campaign.models import Adventure, Listing
from campaign.rules.points import Hundredths
from campaign.rules.time import Moment
from characters.facts import all_characters, standing_at
from characters.models import Character
from characters.rules.membership import Belonging
from characters.selectors import secrets

M = TypeVar("M", bound=Model)

STACK_SUBJECT = "stack"


def one_row(viewer: Viewer, model: type[M], key: str) -> M | None:
    """Without loading its whole table, and once for all who share the viewer's memory."""
    if (model, key) not in viewer.memory:
        rows = model._default_manager.filter(pk=key).order_by()
        viewer.memory[model, key] = next(iter(rows), None)
    row: M | None = viewer.memory[model, key]
    return row


@per_campaign
def all_lots(viewer: Viewer) -> Listing[Artifact]:
    lots = Listing.of(rows_of(Artifact, viewer))
    for lot in lots.values():
        if lot.loan_id:
            lot.loan = all_loans(viewer)[lot.loan_id]
    return lots


@per_campaign
def all_stacks(viewer: Viewer) -> Stacks:
    """Secret and used-up ones too."""
    return Stacks(all_lots(viewer), planned=_planned(viewer))


@prepared
def _loot(campaign: str, adventure: str) -> QuerySet[Artifact]:
    return Artifact.objects.filter(campaign=campaign, adventure=adventure, deleted=False)


def lots_found_in(viewer: Viewer, adventure: str) -> list[Artifact]:
    return _loot(viewer.campaign.id, adventure)


@prepared
def identified_lots(campaign: str) -> QuerySet[Artifact]:
    """Of catalog entries, with only what it takes to tell who may see each."""
    lots = Artifact.objects.filter(campaign=campaign, identified=True, deleted=False)
    return lots.exclude(catalog="").only("catalog", "holder", "adventure", "loan").order_by()


@prepared
def _plans(campaign: str) -> QuerySet[Adventure]:
    return Adventure.objects.filter(campaign=campaign, planned=True).only("id").order_by()


@per_campaign
def _planned(viewer: Viewer) -> set[str]:
    return {each.id for each in _plans(viewer.campaign.id)}


def may_see(viewer: Viewer, stack: Artifact) -> bool:
    """That it exists. What a hidden character holds is as secret as they are."""
    if viewer.sees_secrets:
        return True
    return may_name(viewer, stack) and (
        not stack.holder_id or secrets.knows_of(viewer, stack.holder_id)
    )


def may_name(viewer: Viewer, stack: Artifact) -> bool:
    """A borrowed one is as secret as its loan, and planted loot as its adventure."""
    if stack.adventure_id and not viewer.sees_secrets and stack.adventure_id in _planned(viewer):
        return False
    return not stack.loan_id or secrets.may_see(viewer, all_loans(viewer)[stack.loan_id].about)


def knows(viewer: Viewer, stack: Artifact) -> bool:
    """What it is."""
    return stack.identified or viewer.sees_secrets


def knows_use(viewer: Viewer, supply: Artifact) -> bool:
    """What a supply is for. What else it fits would give away the unknown thing it came with."""
    if not supply.made_for_id:
        return True
    other = all_lots(viewer)[supply.made_for_id]
    return knows(viewer, other) and may_see(viewer, other)


def may_handle(viewer: Viewer, stack: Artifact) -> bool:
    """The GM, the holder's player, or any player for what the party holds."""
    if viewer.is_gm or stack.holder_id is None:
        return viewer.seat is not None
    return secrets.plays(viewer, stack.holder_id)


def handled_by(viewer: Viewer) -> list[Artifact]:
    """The stacks that a player `may_handle`."""
    theirs = [key for key in all_characters(viewer) if secrets.plays(viewer, key)]
    return all_stacks(viewer).held_by(None, *theirs)


@per_viewer
def known_stacks(viewer: Viewer) -> list[Artifact]:
    """Those that are held, and that the viewer both sees and knows."""
    held = all_stacks(viewer).held()
    return [stack for stack in held if knows(viewer, stack) and may_see(viewer, stack)]


@per_campaign
def own_entries(viewer: Viewer) -> dict[str, OwnEntry]:
    return {row.id: row for row in rows_of(OwnEntry, viewer)}


@per_campaign
def all_gifts(viewer: Viewer) -> dict[str, Gift]:
    """Void ones too, oldest first."""
    return {gift.id: gift for gift in Gift.objects.filter(campaign=viewer.campaign)}


@prepared
def undiscovered(campaign: str) -> QuerySet[Gift]:
    """Newest first. The party page asks, so this reads none of the gifts that are settled."""
    return Gift.objects.filter(campaign=campaign, state=GiftState.UNKNOWN, void=False).reverse()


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


@prepared
def _loans(campaign: str) -> QuerySet[Loan]:
    return Loan.objects.filter(campaign=campaign)


@per_campaign
def all_loans(viewer: Viewer) -> dict[str, Loan]:
    """Void ones too, oldest first."""
    return {loan.id: loan for loan in _loans(viewer.campaign.id)}


def credit_of(
    viewer: Viewer, character: Character, community: str, moment: Moment | None = None
) -> Credit:
    theirs = [
        each for each in all_loans(viewer).values() if each.about[:2] == (character.id, community)
    ]
    return Credit(
        rank=standing_at(viewer, character, community, moment).rank,
        domars_per_gold=viewer.campaign.house_rules.domars_per_gold,
        out=sum(loan.price for loan in theirs if loan.out),
        debt=sum(loan.debt for loan in theirs),
    )


@per_campaign
def all_purses(viewer: Viewer) -> Counter[str | None]:
    """By character, with None for the party."""
    rows = Purse.objects.filter(campaign=viewer.campaign).order_by()
    return Counter(dict(rows.values_list("character", "domars")))
