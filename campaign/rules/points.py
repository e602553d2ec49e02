"""Points and money, held as whole hundredths so that no binary float touches them."""

import re
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

Hundredths = int

_TYPED = re.compile(r"[-+]?([1-9]\d{0,2}(,\d{3})+|\d+|(?=\.\d))(\.\d{0,2}0*)?", re.ASCII)


class Rounding(StrEnum):
    HUNDREDTHS = "hundredths"
    WHOLE = "whole"


def hundredths(whole: int) -> Hundredths:
    return whole * 100


def round_half_up(exact: Fraction | int, rounding: Rounding = Rounding.HUNDREDTHS) -> Hundredths:
    """Round an exact number of hundredths. A loss rounds like the gain of the same size."""
    unit = 100 if rounding is Rounding.WHOLE else 1
    size = (2 * abs(exact.numerator) // exact.denominator + unit) // (2 * unit) * unit
    return size if exact >= 0 else -size


def parse_points(text: str) -> Hundredths:
    """Read `1,200` or `312.5`. Anything that could mean two things is a ValueError."""
    text = text.strip().replace("−", "-")
    if len(text) > 30 or not _TYPED.fullmatch(text):
        raise ValueError("Type a number such as 1,200 or 312.5, with at most two decimals.")
    return int(Decimal(text.replace(",", "")) * 100)


def plain(amount: Hundredths) -> str:
    """For programs: `1200.00`."""
    whole, cents = divmod(abs(amount), 100)
    return f"{'-' if amount < 0 else ''}{whole}.{cents:02}"


def pretty(amount: Hundredths) -> str:
    """For people: `1,200` and `312.50`."""
    whole, cents = divmod(abs(amount), 100)
    return f"{'−' if amount < 0 else ''}{whole:,}{f'.{cents:02}' if cents else ''}"


def signed(amount: Hundredths) -> str:
    return f"+{pretty(amount)}" if amount > 0 else pretty(amount)
