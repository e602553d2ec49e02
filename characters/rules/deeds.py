"""Who hears of a deed, and what a mission or an award pays."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import Hundredths, Rounding, round_half_up
from characters.rules.membership import Belonging

ROUNDED = Phrase("rounded", "rounded to {points:points}")
MISSION = Phrase("award.mission", "mission paid in full: {points:points}")
IN_PART = Phrase("award.in_part", "mission: {points:points} paid of {promised:points} promised")
SPECIAL = Phrase("award.special", "special award of {points:points}")
ADJUSTMENT = Phrase("award.adjustment", "adjustment of {points:signed}")
REASON = Phrase("award.reason", "for: {reason}")


class AwardType(StrEnum):
    MISSION = "mission"
    SPECIAL = "special"
    ADJUSTMENT = "adjustment"


@dataclass(frozen=True)
class ExplainedPoints:
    """Points for one ledger, with the steps that explain them."""

    points: Hundredths
    steps: Sequence[Step]


def settled(exact: Fraction | int, steps: Sequence[Step], rounding: Rounding) -> ExplainedPoints:
    """Round once, at the end, and say so where that shows."""
    points = round_half_up(exact, rounding)
    return ExplainedPoints(
        points, [*steps, ROUNDED(points=points)] if points != round_half_up(exact) else steps
    )


def credited(belonging: Belonging, communities: Sequence[str], *, credit_own: bool) -> list[str]:
    """The ledgers that a deed goes to. None gets it twice."""
    return list(dict.fromkeys([*communities, *(belonging.own if credit_own else ())]))


def award(
    type: AwardType,
    points: Hundredths,
    promised: Hundredths | None,
    reason: str,
    rounding: Rounding,
) -> ExplainedPoints:
    if type is AwardType.MISSION and promised not in (None, points):
        step = IN_PART(points=points, promised=promised)
    else:
        phrases = {AwardType.MISSION: MISSION, AwardType.SPECIAL: SPECIAL}
        step = phrases.get(type, ADJUSTMENT)(points=points)
    return settled(points, [step, REASON(reason=reason)], rounding)
