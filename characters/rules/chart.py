"""Where the lines of a chart of ranks fall."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

LEFT, RIGHT, TOP, BOTTOM = 26, 316, 8, 92
MOST_TICKS = 4


@dataclass(frozen=True)
class Series:
    name: str
    rank: int  # today's
    history: Sequence[tuple[int, float]]  # days, and ranks with the way to the next as a fraction


@dataclass(frozen=True)
class Chart:
    first_day: int
    last_day: int
    ticks: list[tuple[int, int]]  # a rank and its y
    series: list[tuple[str, str]]  # a name and its SVG path


def draw(series: Sequence[Series], today: int) -> Chart:
    points = [point for each in series for point in each.history]
    first_day: int = min(day for day, _ in points)
    heights = [height for _, height in points] + [each.rank for each in series]
    low, high = math.floor(min(heights)), math.floor(max(heights)) + 1

    def x(day: int) -> int:
        return LEFT + (RIGHT - LEFT) * (day - first_day) // (today + 1 - first_day)

    def y(height: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (height - low) / (high - low))

    def path(history: Sequence[tuple[int, float]]) -> str:
        (day, height), *rest = history
        steps = "".join(f"H{x(day)}V{y(height)}" for day, height in rest)
        return f"M{x(day)} {y(height)}{steps}H{RIGHT}"

    ranks = range(low, high + 1, math.ceil((high - low) / MOST_TICKS))
    paths = [(each.name, path(each.history)) for each in series]
    return Chart(first_day, today, [(rank, y(rank)) for rank in ranks], paths)
