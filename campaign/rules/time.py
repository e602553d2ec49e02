"""Game time."""

from typing import NamedTuple

DAYS_PER_MONTH = 30


class Moment(NamedTuple):
    """A place in the campaign's order: by day, then by the number that recording gave."""

    day: int
    number: int


BEFORE_ALL_ELSE = Moment(0, 0)
