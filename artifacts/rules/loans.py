"""Borrowing from one's own community, and what is owed when the thing does not come back."""

from dataclasses import dataclass
from enum import StrEnum

from campaign.rules.numerals import roman
from campaign.rules.points import Hundredths, hundredths, pretty
from campaign.rules.refusals import Invalid, Refusal
from characters.rules.effects import GOLD_PER_RANK


class LoanOutcome(StrEnum):
    RETURNED = "returned"
    LOST = "lost"
    DAMAGED = "damaged"
    DEPLETED = "depleted"


@dataclass(frozen=True, kw_only=True)
class Credit:
    """Where a member stands with their community's lenders. Sums are in domars."""

    rank: int
    domars_per_gold: int
    out: Hundredths = 0
    debt: Hundredths = 0

    @property
    def limit(self) -> Hundredths:
        return hundredths(GOLD_PER_RANK * self.rank * self.domars_per_gold)

    @property
    def left(self) -> Hundredths:
        return max(self.limit - self.out, 0)


def lend(
    credit: Credit | None,
    *,
    price: Hundredths | None,
    quantity: int,
    tech_level: int | None,
    base_level: int,
    cap: int | None = None,
) -> Hundredths:
    """The price of the whole loan, if it may be made. Only a member has `credit`."""
    if credit is None:
        raise Refusal("not_a_member", "A base lends only to members of its own community.")
    if credit.debt:
        raise Refusal("has_debt", f"A debt of {pretty(credit.debt)} Ð must be paid first.")
    if price is None:
        raise Refusal("priceless", "It is priceless, and only what has a price is lent.")
    highest = min(base_level, cap or base_level)
    if tech_level and tech_level > highest:
        raise Refusal(
            "tech_too_high",
            f"It is Tech Level {roman(tech_level)}, and nothing above {roman(highest)} "
            "is lent here.",
        )
    if (total := price * quantity) > credit.left:
        raise Refusal(
            "over_limit",
            f"It costs {pretty(total)} Ð. Rank {credit.rank} may have {pretty(credit.limit)} Ð "
            f"out at a time, of which {pretty(credit.left)} Ð is left.",
        )
    return total


def debt_after(outcome: LoanOutcome, price: Hundredths, named: Hundredths | None) -> Hundredths:
    """What is owed when a loan ends: nothing for a return, else its price or the GM's figure."""
    if outcome != LoanOutcome.RETURNED:
        return price if named is None else named
    if named:
        raise Invalid("debt", "What is returned leaves no debt. Was it damaged or depleted?")
    return 0
