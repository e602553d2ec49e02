"""The chart of a character's climb, drawn from each ledger's sketch and not from its lines."""

from collections.abc import Sequence

from campaign.core.viewer import Viewer
from characters import facts
from characters.rules.chart import Chart, Series, draw
from characters.rules.ladder import Ladder
from characters.selectors.standings import StandingRow

MOST_SERIES = 5


def climb(viewer: Viewer, rows: Sequence[StandingRow]) -> Chart | None:
    ladder = facts.ladder(viewer)
    series = [
        Series(
            row.community.name,
            row.rank,
            [(day, _height(rank, points, ladder)) for day, rank, points in row.climb],
        )
        for row in rows
        if row.climb
    ]
    return draw(series[:MOST_SERIES], viewer.campaign.day) if series else None


def _height(rank: int, points: int, ladder: Ladder) -> float:
    cost = ladder.cost_after(rank)
    return rank + (points / cost if cost else 0)
