"""Loans, debts, and how much more a member may borrow."""

from dataclasses import dataclass

from django.db.models import QuerySet

from artifacts.models import Loan
from artifacts.rules.loans import Credit
from campaign.core.prepared import prepared
from campaign.core.selectors import places
from campaign.core.selectors.places import KnownBase, KnownCommunity
from campaign.core.viewer import Viewer, per_viewer
from campaign.rules.time import Moment
from characters import facts
from characters.models import Character
from characters.selectors import party, secrets


@dataclass(frozen=True)
class Lender:
    community: KnownCommunity
    credit: Credit
    bases: list[KnownBase]


@prepared
def _loans(campaign: str) -> QuerySet[Loan]:
    return Loan.objects.filter(campaign=campaign)


@per_viewer
def all_loans(viewer: Viewer) -> dict[str, Loan]:
    """Secret and void ones too: for the rules, never for a page."""
    return {loan.id: loan for loan in _loans(viewer.campaign.id)}


@per_viewer
def loans(viewer: Viewer) -> dict[str, Loan]:
    everything = all_loans(viewer).items()
    return {key: loan for key, loan in everything if secrets.may_see(viewer, loan.about)}


def unsettled(viewer: Viewer, character: str | None = None) -> list[Loan]:
    """What is still out or still owed, by one character or by any."""
    return [
        loan
        for loan in loans(viewer).values()
        if (loan.out or loan.debt) and character in (None, loan.character_id)
    ]


def is_overdue(viewer: Viewer, loan: Loan) -> bool:
    """It is out, and as far as the viewer knows, the borrower has left the lender."""
    belonging = party.profiles(viewer)[loan.character_id].belonging
    return loan.out and loan.community_id not in belonging.own


def credit_of(
    viewer: Viewer, character: Character, community: str, moment: Moment | None = None
) -> Credit:
    theirs = [
        each for each in all_loans(viewer).values() if each.about[:2] == (character.id, community)
    ]
    return Credit(
        rank=facts.standing_at(viewer, character, community, moment).rank,
        domars_per_gold=viewer.campaign.house_rules.domars_per_gold,
        out=sum(loan.price for loan in theirs if loan.out),
        debt=sum(loan.debt for loan in theirs),
    )


def lenders(viewer: Viewer, profile: party.Profile) -> list[Lender]:
    """Where they may borrow today. Like any effect of rank, this is private to the character."""
    character = facts.all_characters(viewer)[profile.id]
    bases = [base for base in places.bases(viewer).values() if not base.retired]
    return [
        Lender(
            places.communities(viewer)[key],
            credit_of(viewer, character, key),
            [base for base in bases if base.community.id == key],
        )
        for key in (profile.belonging.own if profile.sees_private else ())
    ]
