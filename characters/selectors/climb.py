"""The chart of a character's climb, drawn from each ledger's sketch and not from its lines."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from campaign.core.viewer import Viewer
from characters.rules.ladder import Ladder
from characters.selectors import facts
from characters.selectors.standings import StandingRow

LEFT, RIGHT, TOP, BOTTOM = 26, 316, 8, 92
MOST_SERIES = 5
MOST_TICKS = 4


@dataclass(frozen=True)
class Chart:
    first_day: int
    last_day: int
    ticks: list[tuple[int, int]]  # a rank and its y
    series: list[tuple[str, str]]  # a community's name and its SVG path


def climb(viewer: Viewer, rows: Sequence[StandingRow]) -> Chart | None:
    ladder, today = facts.ladder(viewer), viewer.campaign.day
    histories = [
        (row, [(day, _height(rank, points, ladder)) for day, rank, points in row.ledger.climb])
        for row in rows
        if row.ledger and row.ledger.climb
    ][:MOST_SERIES]
    points = [point for _, history in histories for point in history]
    if not points:
        return None
    first_day: int = min(day for day, _ in points)
    heights = [height for _, height in points] + [row.rank for row, _ in histories]
    low, high = math.floor(min(heights)), math.floor(max(heights)) + 1

    def x(day: int) -> int:
        return LEFT + (RIGHT - LEFT) * (day - first_day) // (today + 1 - first_day)

    def y(height: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (height - low) / (high - low))

    def path(history: list[tuple[int, float]]) -> str:
        (day, height), *rest = history
        steps = "".join(f"H{x(day)}V{y(height)}" for day, height in rest)
        return f"M{x(day)} {y(height)}{steps}H{RIGHT}"

    ranks = range(low, high + 1, math.ceil((high - low) / MOST_TICKS))
    series = [(row.community.name, path(history)) for row, history in histories]
    return Chart(first_day, today, [(rank, y(rank)) for rank in ranks], series)


def _height(rank: int, points: int, ladder: Ladder) -> float:
    cost = ladder.cost_after(rank)
    return rank + (points / cost if cost else 0)
