"""Where the lines of a chart of ranks fall. The page stretches it sideways, but never upright."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, TOP, BOTTOM = 1000, 10, 190
MOST_TICKS = 6
MOST_NAMED = 8
NAME_HEIGHT = 15
CROWD_POINTS = 12

History = Sequence[tuple[int, float]]  # days, and ranks with the way to the next as a fraction


@dataclass(frozen=True)
class Series:
    name: str
    colour: str
    rank: int  # today's
    history: History


@dataclass(frozen=True)
class Curve:
    name: str
    colour: str
    path: str
    end_y: int
    name_y: int


@dataclass(frozen=True)
class Chart:
    first_day: int
    last_day: int
    ticks: list[tuple[int, int]]  # a rank and its y
    lines: list[Curve]  # of the first series, each with its name at its end
    crowd: str  # one rough path for all the others


def draw(series: Sequence[Series], today: int) -> Chart:
    first_day = min(each.history[0][0] for each in series)
    last_day = max(today, *(each.history[-1][0] for each in series))
    heights = [height for each in series for _, height in each.history]
    heights += [each.rank for each in series]
    low, high = math.floor(min(heights)), math.floor(max(heights)) + 1
    days = (last_day + 1 - first_day) * 1.05  # a little more, so that today's step shows

    def x(day: int) -> int:
        return round(WIDTH * (day - first_day) / days)

    def y(height: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (height - low) / (high - low))

    def path(history: History) -> str:
        (day, height), *rest = history
        steps = "".join(f"H{x(day)}V{y(height)}" for day, height in rest)
        return f"M{x(day)} {y(height)}{steps}H{WIDTH}"

    named = series[:MOST_NAMED]
    ends = [y(each.history[-1][1]) for each in named]
    lines = [
        Curve(each.name, each.colour, path(each.history), end, name_y)
        for each, end, name_y in zip(named, ends, spread(ends), strict=True)
    ]
    crowd = "".join(path(_rough(each.history)) for each in series[MOST_NAMED:])
    ranks = range(low, high + 1, math.ceil((high - low) / MOST_TICKS))
    return Chart(first_day, today, [(rank, y(rank)) for rank in ranks], lines, crowd)


def spread(ends: Sequence[int]) -> list[int]:
    """Where names go: each by its line's end, pushed apart so that none covers another."""
    order = sorted(range(len(ends)), key=ends.__getitem__)
    places, free = list(ends), TOP
    for above, each in enumerate(order):
        lowest = BOTTOM - NAME_HEIGHT * (len(ends) - 1 - above)
        places[each] = min(max(ends[each], free), lowest)
        free = places[each] + NAME_HEIGHT
    return places


def _rough(history: History) -> History:
    return [*history[: -1 : math.ceil(len(history) / CROWD_POINTS)], history[-1]]
