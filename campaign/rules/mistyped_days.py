"""Which move of the clock was mistyped, and where each day belongs once that is corrected."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.rules.refusals import Refusal


def kept_places(days: Sequence[int]) -> list[int]:
    """Of the days to which the clock was set in turn, the places of those not given up since."""
    kept: list[int] = []
    for place, day in enumerate(days):
        while kept and days[kept[-1]] >= day:
            kept.pop()
        kept.append(place)
    return kept


@dataclass(frozen=True)
class Slip:
    """One day was typed for another. Later days were counted on from it."""

    wrong: int
    right: int

    def mended(self, day: int) -> int:
        """Nothing changes places: what was dated in between comes to the right day too."""
        return day + self.right - self.wrong if day >= self.wrong else min(day, self.right)


def find_slip(days: Sequence[int], *, really: int) -> Slip:
    """`days` rise, and end with today. The slip is the last that could have been so far out."""
    out = days[-1] - really
    if not out:
        raise Refusal("already_today", f"Today is day {really} already.")
    for before, day in reversed(list(zip([1, *days], days, strict=False))):
        if day - out >= before:
            return Slip(wrong=day, right=day - out)
    raise Refusal(
        "no_such_slip",
        f"No one move of the clock was long enough to be {out:,} days out. "
        "If several were mistyped, correct them one at a time, the last first.",
    )
