"""A member has one free night a month for each rank, at any of their community's bases."""

from campaign.rules.time import DAYS_PER_MONTH


def month_of(day: int) -> tuple[int, int]:
    """Its first and last days."""
    first = day - (day - 1) % DAYS_PER_MONTH
    return first, first + DAYS_PER_MONTH - 1


def free_nights(nights: int, *, allowance: int, used: int) -> int:
    return max(0, min(nights, allowance - used))
