"""Gamma World rolls hit points for each creature: a number, one for each, or the dice."""

import re
from dataclasses import dataclass

MOST_DICE = 200
MOST_SIDES = 100
USUAL_DIE = 6

_DICE = re.compile(r"(\d{0,6})\s*d\s*(\d{1,6})(?:\s*([+−-])\s*(\d{1,4}))?", re.ASCII | re.I)


@dataclass(frozen=True)
class HitDice:
    count: int
    sides: int = USUAL_DIE
    bonus: int = 0

    def __post_init__(self) -> None:
        if not (1 <= self.count <= MOST_DICE and 2 <= self.sides <= MOST_SIDES):
            raise ValueError(f"Roll from 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES} sides.")

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"

    def hit_points(self, rolled: int | None) -> int:
        """Of a creature whose dice came to this. Before they are rolled, the average."""
        average = (self.count * (self.sides + 1) + 1) // 2
        return max(1, (average if rolled is None else rolled) + self.bonus)


def parse_dice(text: str) -> HitDice | None:
    """None if it is not written as dice. A ValueError if it is, but they cannot be rolled."""
    if not (found := _DICE.fullmatch(text.strip())):
        return None
    count, sides, sign, bonus = found.groups()
    return HitDice(int(count or 1), int(sides), int(bonus or 0) * (1 if sign == "+" else -1))
