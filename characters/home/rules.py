"""What counts as a visit, as close to a rank, and as a gain from the next one."""

from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction

from campaign.rules.points import Hundredths
from characters.rules.effects import Effects
from characters.rules.ladder import Ladder, Standing

BETWEEN_VISITS = timedelta(hours=1)
CLOSE = Fraction(3, 4)  # of the next rank's cost


@dataclass(frozen=True)
class Gain:
    """An effect that the next rank changes."""

    effect: str  # a field of `Effects`
    now: int
    then: int


def gains(now: Effects, then: Effects) -> list[Gain]:
    told = vars(now).keys() - {"rank"}
    if then.charisma_with_machines == then.charisma:  # no perk, so it would say the same twice
        told.remove("charisma_with_machines")
    every = (Gain(name, value, getattr(then, name)) for name, value in vars(now).items())
    return [each for each in every if each.effect in told and each.now != each.then]


def is_close(standing: Standing, ladder: Ladder) -> bool:
    cost = ladder.cost_after(standing.rank)
    return cost is not None and standing.points >= CLOSE * cost


def earned(standing: Standing, ladder: Ladder) -> Hundredths:
    """What is in the box, and what has been spent on ranks."""
    return ladder.cost_of_next(max(standing.rank - 1, 0), above=1) + standing.points
