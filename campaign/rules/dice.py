"""The dice of one event. Each roll is typed by the GM or made by the server, and is kept."""

import random
from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict


class Roll(TypedDict):
    purpose: str
    sides: int
    value: int
    typed: bool
    count: NotRequired[int]  # of dice, where the value is their sum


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

    def sums(self, wanted: Sequence[tuple[str, int, int]]) -> list[int | None]:
        """For each purpose, count and sides, what those dice add up to.

        A kept sum goes to its own purpose. If that was reworded, it goes to the same dice.
        """
        kept = [self._take_kept(purpose, sides, count) for purpose, count, sides in wanted]
        sums: list[int | None] = []
        for (purpose, count, sides), own in zip(wanted, kept, strict=True):
            if roll := own or self._take_kept(None, sides, count):
                value = roll["value"]
            elif self.chance:
                value = sum(self.chance.choices(range(1, sides + 1), k=count))
            else:
                sums.append(None)
                continue
            sums.append(value)
            self.rolls.append(
                Roll(purpose=purpose, sides=sides, value=value, typed=False, count=count)
            )
        return sums

    def _take_kept(self, purpose: str | None, sides: int, count: int | None = None) -> Roll | None:
        for place, roll in enumerate(self._kept):
            same_dice = (roll["sides"], roll.get("count")) == (sides, count)
            if same_dice and purpose in (None, roll["purpose"]):
                return self._kept.pop(place)
        return None
