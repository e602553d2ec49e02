"""Borrowing at a base, ending the loan, and paying what it left owing."""

from typing import Any

from django.db.models import QuerySet

from alliances.facts import perks_of
from artifacts import facts, stacks
from artifacts.cells import contents
from artifacts.events.purses import pay_into
from artifacts.inputs import EntryRef, LoanRef
from artifacts.models import Loan
from artifacts.rules.catalog import CatalogEntry, unlike_the_catalog
from artifacts.rules.loans import LoanOutcome, debt_after, lend
from artifacts.selectors.loans import KnownLoan
from campaign.core.inputs import Choice, Count, Flag, Name, Numeral, Points, ask
from campaign.core.inputs.refs import BaseRef
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.happenings import Happening
from campaign.core.journal.planning import must_come_last
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.viewer import Viewer
from campaign.models import Base, Link
from campaign.rules.outcomes import About, NewState, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.points import Hundredths, plain
from campaign.rules.refusals import Invalid, Refusal
from characters.facts import all_characters, belonging_at
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

BORROWED = Phrase(
    "loan.borrowed", "{character:character} borrowed {count:times}{name} at {base:base}"
)
WORTH = Phrase(
    "loan.worth", "It is worth {price:points} Ð, which leaves {left:points} Ð to borrow."
)
ENDED = Phrase("loan.ended", "{count:times}{name}, lent to {character:character}: {outcome}")
OWES = Phrase("loan.owes", "They owe {lender:community} {debt:points} Ð.")
PAID = Phrase("loan.paid", "{character:character} paid {lender:community} {debt:points} Ð")


def _follow_loan(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    Loan.objects.filter(pk=key).update(**last_state(history, {"void": True, "debt": 0}))


LOAN = Subject("loan", _follow_loan)
# Each loan rests on what else was out and owed, so all of a character's form one chain.
BORROWER = Subject("borrower")


def _loan_is(key: str, borrower: str, outcome: str = "", debt: Hundredths = 0) -> list[NewState]:
    return [LOAN.becomes(key, {"outcome": outcome, "debt": debt}), BORROWER.becomes(borrower)]


@register
class Borrowing(Happening):
    """A member borrows at a base of their own community, up to 100 gold per rank at a time."""

    kind = "loan"
    label = "Loan"
    path = "loans"
    tabs = (Tab("Loan"),)
    requestable = True

    character: Character = ask(CharacterRef, label="Borrower")
    base: Base = ask(BaseRef)
    catalog: CatalogEntry | None = ask(
        EntryRef, default=None, label="From the catalog", style={"blank": "None: name it below"}
    )
    name: str = ask(Name, default="", label="Or its name")
    price: Hundredths | None = ask(Points, default=None, label="Price of each, in domars")
    tech_level: int | None = ask(
        Numeral, default=None, min_value=1, max_value=7, label="Tech Level"
    )
    quantity: int = ask(Count, default=1, min_value=1, label="How many")

    def __post_init__(self) -> None:
        if not (self.catalog or self.name):
            raise Invalid("name", "Choose an entry of the catalog, or give it a name.")
        if not self.catalog and self.price is not None and self.tech_level is None:
            raise Invalid("tech_level", "What is not in the catalog needs a Tech Level, I to VII.")

    def plan(self, scene: Scene) -> Outcome:
        viewer, borrower, lender = scene.viewer, self.character, self.base.community_id
        must_come_last(scene, [BORROWER.becomes(borrower.id)])  # their credit is today's
        figures = self._figures()
        member = lender in belonging_at(viewer, borrower, scene.moment).own
        credit = facts.credit_of(viewer, borrower, lender, scene.moment)
        price = lend(
            credit if member else None,
            price=figures.get("price"),
            quantity=self.quantity,
            tech_level=figures.get("tech_level"),
            base_level=self.base.tech_level,
            cap=perks_of(viewer, lender).lending_cap(),
        )
        held = {"holder_id": borrower.id, "quantity": self.quantity, "loan_id": scene.event.id}
        lent = stacks.make(figures | held)
        return Outcome(
            summary=BORROWED(
                character=borrower.id, count=self.quantity, name=figures["name"], base=self.base.id
            ),
            states=[*_loan_is(scene.event.id, borrower.id), *lent.states],
            about=[About(borrower.id, lender)],
            details=[WORTH(price=price, left=credit.left - price)],
            result={"artifact": lent.id, "price": plain(price)},
            warnings=list(unlike_the_catalog(self.catalog, self.price, self.tech_level)),
        )

    def store(self, scene: Scene, outcome: Outcome) -> None:
        figures = self._figures()
        Loan.objects.create(
            campaign=scene.viewer.campaign,
            event=scene.event,
            character=self.character,
            community_id=self.base.community_id,
            base=self.base,
            name=figures["name"],
            quantity=self.quantity,
            price=figures["price"] * self.quantity,
            **scene.moment._asdict(),
        )

    def player_may_ask(self, viewer: Viewer) -> bool:
        return secrets.plays(viewer, self.character.id)

    def _figures(self) -> dict[str, Any]:
        typed = {"name": self.name or None, "price": self.price, "tech_level": self.tech_level}
        listed = stacks.figures_of(self.catalog) if self.catalog else {}
        return listed | {name: value for name, value in typed.items() if value is not None}


@register
class LoanReturn(Happening):
    """End a loan. Whatever does not come back whole leaves a debt."""

    kind = "loan_return"
    label = "End a loan"
    path = "loan-returns"
    tabs = (Tab("End a loan"),)

    loan: Loan = ask(LoanRef)
    outcome: LoanOutcome = ask(Choice, of=LoanOutcome)
    debt: Hundredths | None = ask(
        Points, default=None, label="Debt in domars", style={"placeholder": "Its price"}
    )

    def plan(self, scene: Scene) -> Outcome:
        loan = self.loan
        if not loan.out:
            raise Refusal("not_on_loan", "That loan has ended already, or is void.")
        debt = debt_after(self.outcome, loan.price, self.debt)
        back = contents.on_return(scene.viewer, loan.id, lost=self.outcome is LoanOutcome.LOST)
        return Outcome(
            summary=ENDED(
                count=loan.quantity,
                name=loan.name,
                character=loan.character_id,
                outcome=self.outcome,
            ),
            states=[*_loan_is(loan.id, loan.character_id, self.outcome, debt), *back.states],
            about=[loan.about],
            details=[*back.told, *([OWES(lender=loan.community_id, debt=debt)] if debt else [])],
            result={"debt": plain(debt)},
        )


class DebtRef(LoanRef):
    def offers(self, thing: KnownLoan) -> bool:
        return thing.debt > 0


@register
class Payment(Command):
    """Settle the debt that a loan left."""

    kind = "payment"
    label = "Pay a debt"
    path = "payments"

    loan: Loan = ask(DebtRef)
    from_purse: bool = ask(Flag, default=False, label="Take the domars from their purse")

    def plan(self, scene: Scene) -> Outcome:
        loan = self.loan
        if not loan.debt:
            raise Refusal("no_debt", "Nothing is owed on that loan.")
        states = _loan_is(loan.id, loan.character_id, loan.outcome)
        if self.from_purse:
            debtor = all_characters(scene.viewer)[loan.character_id]
            states.append(pay_into(scene.viewer, debtor, -loan.debt))
        return Outcome(
            summary=PAID(character=loan.character_id, lender=loan.community_id, debt=loan.debt),
            states=states,
            about=[loan.about],
        )
