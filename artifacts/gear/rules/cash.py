"""Spending cash, in whole credits. It lasts for one game session, and so does what it rents."""

from dataclasses import dataclass, field, replace

from campaign.rules.refusals import Refusal


@dataclass(frozen=True, kw_only=True)
class Cash:
    """`rented` and `lapsed` give each thing's price. What lapsed last time can be renewed."""

    credits: int = 0
    rented: dict[str, int] = field(default_factory=dict)
    lapsed: dict[str, int] = field(default_factory=dict)


def allowance(rating: int) -> int:
    return rating**2 * 100


def end_session(cash: Cash) -> Cash:
    return Cash(lapsed=cash.rented)


def start_session(cash: Cash, rating: int) -> Cash:
    return replace(cash, credits=allowance(rating))


def spend(cash: Cash, credits: int) -> Cash:
    if credits > cash.credits:
        detail = f"That costs {credits:,} credits, and {cash.credits:,} are left this session."
        raise Refusal("not_enough_cash", detail)
    return replace(cash, credits=cash.credits - credits)


def rent(cash: Cash, what: str, credits: int) -> Cash:
    """Renting what has lapsed renews it."""
    return replace(
        spend(cash, credits),
        rented={**cash.rented, what: cash.rented.get(what, 0) + credits},
        lapsed={name: price for name, price in cash.lapsed.items() if name != what},
    )
