"""What a community gives for an artifact, before any perk."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import Hundredths, round_half_up
from characters.rules.ladder import Ladder

BY_POINTS = Phrase("worth.points", "{count:item|items} × {each:points} points = {worth:points}")
BY_RANKS = Phrase("worth.ranks", "{count:item|items} × {each:rank|ranks} = {ranks:rank|ranks}")
RANKS_COST = Phrase("worth.cost", "{ranks:rank|ranks} above Rank {above} = {cost:points}")
RANKS_COST_SOME = Phrase(
    "worth.cost_some", "{heads:giver|givers} at Rank {above} × {cost:points} = {sum:points}"
)
AVERAGED = Phrase("worth.averaged", "averaged over {heads:giver|givers} = {worth:points}")


@dataclass(frozen=True, kw_only=True)
class Item:
    """So many of one artifact, as the rules see them."""

    id: str
    quantity: int = 1
    value_points: Hundredths | None = None
    value_ranks: int | None = None
    tags: tuple[str, ...] = ()
    functional: bool = True
    powered: bool = True
    identified: bool = True
    has_ammunition: bool = True


@dataclass(frozen=True)
class Worth:
    exact: Fraction  # in hundredths, and not rounded until it becomes a line
    steps: tuple[Step, ...]

    def then(self, exact: Fraction, phrase: Phrase, **args: object) -> "Worth":
        """The next step of the arithmetic, which ends in its `worth` so far."""
        return Worth(exact, (*self.steps, phrase(worth=round_half_up(exact), **args)))


NOTHING = Worth(Fraction(0), ())


def appraise(item: Item, ranks: Sequence[int], ladder: Ladder) -> Worth | None:
    """`ranks` are those that the givers hold with the receiver. None if the item has no value."""
    if item.value_ranks:
        return _by_ranks(item.quantity, item.value_ranks, ranks, ladder)
    if item.value_points is None:
        return None
    exact = Fraction(item.quantity * item.value_points)
    return NOTHING.then(exact, BY_POINTS, count=item.quantity, each=item.value_points)


def _by_ranks(count: int, each: int, held: Sequence[int], ladder: Ladder) -> Worth:
    ranks = count * each
    steps = [BY_RANKS(count=count, each=each, ranks=ranks)]
    heads = Counter(sorted(max(rank, 1) for rank in held))
    costs = {rank: ladder.cost_of_next(ranks, above=rank) for rank in heads}
    if len(costs) == 1:
        [(rank, cost)] = costs.items()
        return Worth(Fraction(cost), (*steps, RANKS_COST(ranks=ranks, above=rank, cost=cost)))
    steps += [
        RANKS_COST_SOME(heads=heads[rank], above=rank, cost=cost, sum=heads[rank] * cost)
        for rank, cost in costs.items()
    ]
    total = Worth(Fraction(sum(heads[rank] * cost for rank, cost in costs.items())), tuple(steps))
    return total.then(total.exact / len(held), AVERAGED, heads=len(held))
