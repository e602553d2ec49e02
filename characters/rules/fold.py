"""A standing is what results from applying a ledger's lines in order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from campaign.rules.points import Hundredths
from campaign.rules.time import Moment
from characters.rules.ladder import Ladder, Standing, come_of_age, gain, lose, open_balance

CLIMB_POINTS = 48


class Posting(NamedTuple):
    """As much of a line as the fold needs."""

    at: Moment
    points: Hundredths
    opens_at_rank: int | None = None


@dataclass(frozen=True)
class Fold:
    """The rite is the character's and not one ledger's, so every ledger is folded with it."""

    ladder: Ladder
    rite: Moment | None

    def apply(self, standing: Standing, posting: Posting) -> Standing:
        adult = self.rite is not None and self.rite <= posting.at
        if posting.opens_at_rank is not None:
            return open_balance(posting.opens_at_rank, posting.points, self.ladder, adult=adult)
        if adult:
            standing = come_of_age(standing, self.ladder)
        if posting.points < 0:
            return lose(standing, -posting.points)
        return gain(standing, posting.points, self.ladder)

    def totals(self, standing: Standing, postings: Iterable[Posting]) -> list[Standing]:
        """The standing after each posting."""
        return [standing := self.apply(standing, posting) for posting in postings]

    def as_of(self, standing: Standing, moment: Moment | None = None) -> Standing:
        """A running total, with a rite that came after its line. No moment means today."""
        if self.rite is not None and (moment is None or self.rite < moment):
            return come_of_age(standing, self.ladder)
        return standing


def sketch(climb: Iterable[tuple[int, int, Hundredths]]) -> list[tuple[int, int, Hundredths]]:
    """Thin a history of (day, rank, points) to what a small chart can show."""
    climb = list(climb)
    width = 1
    while climb and (climb[-1][0] - climb[0][0]) // width > CLIMB_POINTS:
        width *= 2
    return list({point[0] // width: point for point in climb}.values())
