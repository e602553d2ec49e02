"""Rank: how the points in a character's box buy it."""

from dataclasses import dataclass

from campaign.rules.points import Hundredths, hundredths

TITLES = {0: "Child", 1: "Adult", 2: "Novice"}


@dataclass(frozen=True, order=True)
class Standing:
    """A rank, and the box of points towards the next."""

    rank: int = 0
    points: Hundredths = 0


@dataclass(frozen=True)
class Ladder:
    """The cost of each rank from Rank 2 up, in whole points. The last cost repeats."""

    costs: tuple[int, ...]

    def cost_after(self, rank: int) -> Hundredths | None:
        """What the next rank costs. A child's is the rite, which no points buy."""
        return hundredths(self.costs[min(rank, len(self.costs)) - 1]) if rank else None

    def cost_of_next(self, ranks: int, *, above: int) -> Hundredths:
        """What the next so many ranks cost together. A child counts as Rank 1."""
        listed = self.costs[max(above, 1) - 1 :][:ranks]
        return hundredths(sum(listed) + (ranks - len(listed)) * self.costs[-1])


def gain(standing: Standing, points: Hundredths, ladder: Ladder) -> Standing:
    """Add points to the box, and spend it on every rank that it covers. A child banks them."""
    rank, box = standing.rank, standing.points + points
    while (cost := ladder.cost_after(rank)) and box >= cost:
        # Past the listed costs every rank is the same, so a huge gain needs no huge loop.
        bought = box // cost if rank >= len(ladder.costs) else 1
        rank, box = rank + bought, box - bought * cost
    return Standing(rank, box)


def lose(standing: Standing, points: Hundredths) -> Standing:
    """Take points from the box. A loss never takes a rank and leaves no debt."""
    return Standing(standing.rank, max(standing.points - points, 0))


def come_of_age(standing: Standing, ladder: Ladder) -> Standing:
    """The rite: a child becomes Rank 1, and what they banked buys ranks."""
    return standing if standing.rank else gain(Standing(1), standing.points, ladder)


def open_balance(rank: int, points: Hundredths, ladder: Ladder, *, adult: bool) -> Standing:
    """Set the rank and the box outright. An adult is never below Rank 1."""
    return gain(Standing(max(rank, 1) if adult else rank), points, ladder)
