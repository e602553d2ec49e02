"""The end of one ledger, in memory: lines are added to it and struck from it without a write."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import NamedTuple

from campaign.rules.points import Hundredths
from campaign.rules.time import Moment
from characters.rules.fold import Fold, Posting
from characters.rules.ladder import Standing


class TailLine(NamedTuple):
    """A line that is not void. Flat, because a tail may have a great many."""

    day: int
    number: int
    points: Hundredths
    opens_at_rank: int | None
    event: str
    close: str | None = None

    @property
    def at(self) -> Moment:
        return Moment(self.day, self.number)


class Folded(NamedTuple):
    entry: TailLine
    before: Standing
    after: Standing

    @property
    def cut_short(self) -> bool:
        """It is a loss that the box could not cover."""
        return self.before.points < -self.entry.points


@dataclass(frozen=True)
class Tail:
    since: Moment
    start: Standing  # the running total before that
    entries: tuple[TailLine, ...] = ()

    def plus(self, new: Sequence[TailLine]) -> "Tail":
        entries = sorted([*self.entries, *new], key=itemgetter(0, 1))
        return replace(self, entries=tuple(entries))

    def without(self, events: Collection[str]) -> "Tail":
        """Less the lines that these events have, or announced as a close."""
        left = (each for each in self.entries if not (each.event in events or each.close in events))
        return replace(self, entries=tuple(left))

    def until(self, moment: Moment) -> "Tail":
        return replace(self, entries=self.entries[: bisect_left(self.entries, tuple(moment))])

    def folded(self, fold: Fold, events: Collection[str] = ()) -> tuple[list[Folded], Standing]:
        """The move of each loss, opening balance and line of these events; and the last total.

        Gains come to the same one by one or all at once, so the others are only added up.
        """
        moves, total, gains, last = [], self.start, 0, None
        for entry in self.entries:
            _, _, points, opens_at_rank, event, close = entry
            if points >= 0 and opens_at_rank is None and not (event in events or close in events):
                gains, last = gains + points, entry
                continue
            if last:
                total, gains, last = fold.apply(total, Posting(last.at, gains)), 0, None
            after = fold.apply(total, Posting(entry.at, points, opens_at_rank))
            moves.append(Folded(entry, fold.as_of(total, entry.at), after))
            total = after
        return moves, fold.apply(total, Posting(last.at, gains)) if last else total

    def standing(self, fold: Fold, moment: Moment | None = None) -> Standing:
        """Just before a moment, or today."""
        _, total = (self.until(moment) if moment else self).folded(fold)
        return fold.as_of(total, moment)
