"""Whether one column of numbers is the running total of another."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from campaign.rules.points import Hundredths
from characters.rules.ladder import Ladder

_RANKS_AT_ONCE = 4


class Movement(NamedTuple):
    character: Hashable
    community: Hashable
    change: Hundredths
    total: Hundredths | None


@dataclass
class Check:
    """Only a row that follows another of its ledger can agree: a first total proves nothing."""

    agreed: int = 0
    compared: int = 0
    backwards: bool = False  # the newest row is first
    expected: dict[int, Hundredths] = field(default_factory=dict)  # by place, where it disagrees

    @property
    def holds(self) -> bool:
        return 2 * self.agreed >= self.compared and self.agreed > 0


def check_totals(movements: Sequence[Movement], ladder: Ladder) -> Check:
    """Under the likeliest way of keeping totals: by standing, character, community or as one."""
    purchases = {
        ladder.cost_of_next(ranks, above=above)
        for ranks in range(_RANKS_AT_ONCE + 1)
        for above in range(1, len(ladder.costs) + 1)
    }
    checks = []
    for backwards in (False, True):
        for kept_by in (slice(0, 2), slice(0, 1), slice(1, 2), slice(0, 0)):
            checks.append(_check(movements, kept_by, purchases, backwards=backwards))
            if not checks[-1].expected:
                return checks[-1]
    return max(checks, key=lambda check: check.agreed)


def _check(
    movements: Sequence[Movement], kept_by: slice, purchases: set[Hundredths], *, backwards: bool
) -> Check:
    check = Check(backwards=backwards)
    # After a slip a sheet may go on from the wrong total or from the right one.
    before: dict[Hashable, list[Hundredths]] = {}
    places = range(len(movements))
    for place in reversed(places) if backwards else places:
        *_, change, total = movements[place]
        ledger = movements[place][kept_by]
        telling = ledger in before and bool(change and total)
        sums = [each + change for each in before.get(ledger, [0])]
        before[ledger] = sums
        if total is None:
            continue
        agrees = any(each - total in purchases or (each < 0 and not total) for each in sums)
        check.compared += telling
        check.agreed += telling and agrees
        before[ledger] = [total] if agrees else [total, sums[-1]]
        if not agrees:
            check.expected[place] = sums[0]
    return check
