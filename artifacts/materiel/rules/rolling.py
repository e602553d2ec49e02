"""The dice of one cache. Each is typed or follows from the seed, and is kept with its purpose."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from artifacts.materiel.rules.tables import ENDLESS, GMS_CHOICE, TABLES, DieTable, amount_of
from campaign.rules.refusals import Invalid, Refusal

MOST_DICE = 500
KEY = re.compile(r"d\d+ .+")  # as in "d100 Type of cache"


class Die(NamedTuple):
    purpose: str  # unique within a cache
    sides: int
    value: int
    result: str  # what the number means, if it is not simply counted
    choices: tuple[str, ...] = ()  # what each number means, on a die that picks one of several

    @property
    def key(self) -> str:
        return _key(self.purpose, self.sides)


class Question(Exception):
    """The GM must choose. Each choice is the number on the next die that gives it."""

    def __init__(self, key: str, choices: Mapping[int, str]) -> None:
        super().__init__(key)
        self.key = key
        self.choices = choices


@dataclass
class Roller:
    """Dice are typed in order as `rolls`, or one by one as `typed`, by their keys.

    The rest depend only on the seed and their purpose, so changing one die moves no other.
    """

    seed: str
    rolls: Sequence[int] = ()
    typed: Mapping[str, int] = field(default_factory=dict)
    tables: Mapping[str, DieTable] = field(default_factory=lambda: TABLES)
    attended: bool = False  # whether there is a GM to ask
    maneuvers: Sequence[str] = ()  # which no table has, so the GM names them, in order
    dice: list[Die] = field(default_factory=list, init=False)
    maneuvers_asked: int = field(default=0, init=False)
    _uses: Counter[str] = field(default_factory=Counter, init=False)

    @property
    def values(self) -> list[int]:
        """The `rolls` that would give this cache again."""
        return [die.value for die in self.dice]

    def on(self, key: str, *, past: Collection[str] = ()) -> str:
        """Roll on a table, and again `past` some results and after the GM's choice."""
        table = self.tables[key]
        again = {GMS_CHOICE, *past}
        choices = {row.first: row.result for row in table.rows if row.result not in again}
        faces = [row.result for row in table.rows for _ in range(row.first, row.last + 1)]
        die = first = self._roll(table.name, 100, faces)
        while die.result in again:
            ask = choices if die.result == GMS_CHOICE else None
            die = self._roll(f"{first.purpose}, again", 100, faces, ask)
        return die.result

    def amount(self, key: str) -> int | None:
        """Roll on a table of amounts, then the dice that it names. None is an endless supply."""
        result = self.on(key)
        if result == ENDLESS:
            return None
        amount = amount_of(result)
        assert amount, "a table of amounts is checked before it is used"
        return self.total(f"{self.tables[key].name}, {result}", *amount)

    def total(self, purpose: str, dice: int, sides: int) -> int:
        if sides == 1:
            return dice
        return sum(self._roll(purpose, sides).value for _ in range(dice))

    def pick(self, purpose: str, names: Sequence[str], *, ask: bool = False) -> int:
        """The place of one of these, at even odds unless the GM is asked."""
        if len(names) == 1:
            return 0
        choices = dict(enumerate(names, 1)) if ask else None
        die = self._roll(purpose, len(names), names, choices)
        self.dice[-1] = die._replace(choices=tuple(names))
        return die.value - 1

    def maneuver(self) -> str:
        """The GM's name for the next one, or blank."""
        place = self.maneuvers_asked
        self.maneuvers_asked += 1
        return self.maneuvers[place] if place < len(self.maneuvers) else ""

    def _roll(
        self,
        purpose: str,
        sides: int,
        faces: Sequence[str] = (),
        ask: Mapping[int, str] | None = None,
    ) -> Die:
        place = len(self.dice)
        if place == MOST_DICE:
            raise Refusal(
                "too_many_dice",
                f"This cache needs more than {MOST_DICE} dice. Check the rolls and the tables.",
            )
        self._uses[purpose] += 1
        if self._uses[purpose] > 1:
            purpose = f"{purpose} ({self._uses[purpose]})"
        key = _key(purpose, sides)
        if place < len(self.rolls):
            attr, value = f"rolls.{place}", self.rolls[place]
        elif key in self.typed:
            attr, value = key, self.typed[key]
        elif ask and self.attended:
            raise Question(key, ask)
        else:
            # A hash, because `random` does not promise the same integers in every Python.
            digest = hashlib.sha256(f"{self.seed}/{key}".encode()).digest()
            attr, value = key, int.from_bytes(digest) % sides + 1
        if not 1 <= value <= sides:
            raise Invalid(attr, f"{purpose} is a d{sides}: type a number from 1 to {sides}.")
        self.dice.append(Die(purpose, sides, value, faces[value - 1] if faces else ""))
        return self.dice[-1]


def _key(purpose: str, sides: int) -> str:
    return f"d{sides} {purpose}"
