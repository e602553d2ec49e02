"""The dice of one event. Each roll is typed by the GM or made by the server, and is kept."""

import random
from collections.abc import Iterable
from typing import TypedDict


class Roll(TypedDict):
    purpose: str
    sides: int
    value: int
    typed: bool


class Dice:
    def __init__(self, chance: random.Random | None, kept: Iterable[Roll] = ()) -> None:
        """A preview has no `chance`. An amendment has the rolls `kept` from its original."""
        self.chance = chance
        self._kept = list(kept)
        self.rolls: list[Roll] = []

    def roll(self, purpose: str, sides: int = 100, *, typed: int | None = None) -> int | None:
        """The number rolled, or None in a preview, which rolls nothing."""
        roll = self._take_kept(purpose, sides)
        if typed is not None:
            roll = Roll(purpose=purpose, sides=sides, value=typed, typed=True)
        elif roll is None:
            if self.chance is None:
                return None
            value = self.chance.randint(1, sides)
            roll = Roll(purpose=purpose, sides=sides, value=value, typed=False)
        self.rolls.append(roll)
        return roll["value"]

    def _take_kept(self, purpose: str, sides: int) -> Roll | None:
        for place, roll in enumerate(self._kept):
            if (roll["purpose"], roll["sides"]) == (purpose, sides):
                return self._kept.pop(place)
        return None
