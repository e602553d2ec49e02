"""Loans, debts, and how much more a member may borrow."""

from dataclasses import dataclass

from artifacts import facts
from artifacts.rules.loans import Credit
from campaign.core.selectors import places
from campaign.core.selectors.places import KnownBase, KnownCommunity
from campaign.core.viewer import Viewer, per_viewer
from campaign.rules.points import Hundredths
from characters.facts import all_characters
from characters.selectors import party, secrets


@dataclass(frozen=True)
class KnownLoan:
    id: str  # that of its event
    day: int
    character: str
    community: str
    base: str
    name: str
    quantity: int
    price: Hundredths  # of all that was lent
    out: bool
    overdue: bool  # it is out, and as far as the viewer knows, the borrower has left the lender
    outcome: str
    debt: Hundredths


@dataclass(frozen=True)
class Lender:
    community: KnownCommunity
    credit: Credit
    bases: list[KnownBase]


def loan(viewer: Viewer, key: str) -> KnownLoan | None:
    row = facts.all_loans(viewer).get(key)
    if row is None or not secrets.may_see(viewer, row.about):
        return None
    return KnownLoan(
        id=key,
        day=row.day,
        character=row.character_id,
        community=row.community_id,
        base=row.base_id,
        name=row.name,
        quantity=row.quantity,
        price=row.price,
        out=row.out,
        overdue=row.out
        and row.community_id not in party.profile(viewer, row.character_id).belonging.own,
        outcome=row.outcome,
        debt=row.debt,
    )


@per_viewer
def loans(viewer: Viewer) -> dict[str, KnownLoan]:
    """Ended and void ones too."""
    return {key: known for key in facts.all_loans(viewer) if (known := loan(viewer, key))}


def unsettled(viewer: Viewer, character: str | None = None) -> list[KnownLoan]:
    """What is still out or still owed, by one character or by any."""
    return [
        each
        for each in loans(viewer).values()
        if (each.out or each.debt) and character in (None, each.character)
    ]


def lenders(viewer: Viewer, profile: party.Profile) -> list[Lender]:
    """Where they may borrow today. Like any effect of rank, this is private to the character."""
    character = all_characters(viewer)[profile.id]
    bases = [base for base in places.bases(viewer).values() if not base.retired]
    return [
        Lender(
            places.communities(viewer)[key],
            facts.credit_of(viewer, character, key),
            [base for base in bases if base.community.id == key],
        )
        for key in (profile.belonging.own if profile.sees_private else ())
    ]
