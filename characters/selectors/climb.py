"""Charts of the climb, drawn from each ledger's sketch and not from its lines."""

from collections.abc import Callable, Sequence

from campaign.core.viewer import Viewer
from characters import facts
from characters.rules.chart import Chart, Series, draw
from characters.rules.ladder import Ladder
from characters.selectors.standings import StandingRow


def climb(viewer: Viewer, rows: Sequence[StandingRow]) -> Chart | None:
    """One character's, with a line for each community."""
    return _chart(viewer, rows, lambda row: row.community.name)


def climbs_compared(viewer: Viewer, rows: Sequence[StandingRow]) -> Chart | None:
    """With one community, a line for each character. The viewer's own are among those named."""
    rows = sorted(rows, key=lambda row: not row.character.plays)
    return _chart(viewer, rows, lambda row: row.character.name)


def _chart(
    viewer: Viewer, rows: Sequence[StandingRow], name: Callable[[StandingRow], str]
) -> Chart | None:
    """None until a day has passed."""
    ladder, today = facts.ladder(viewer), viewer.campaign.day
    series = [
        Series(
            name(row),
            row.community.colour,
            row.rank,
            [(day, _height(rank, points, ladder)) for day, rank, points in row.climb],
        )
        for row in rows
        if row.climb
    ]
    return draw(series, today) if any(each.history[0][0] < today for each in series) else None


def _height(rank: int, points: int, ladder: Ladder) -> float:
    cost = ladder.cost_after(rank)
    return rank + (points / cost if cost else 0)
