"""The atomic cell of a suit of powered armor."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum

from campaign.rules.refusals import Refusal

ATOMIC_CELL = "a-cell"  # its key in the catalog
NEW_CAPACITY = 50
DAILY_DRAW = 1
DAILY_RECHARGE = 25
EARLY_RECHARGE_LOSS = 5
CORE_LIFE_DAYS = 360


class Action(StrEnum):
    POWERED_PUNCH = "powered_punch"
    HEAVY_LOAD = "heavy_load"
    FULL_LOAD = "full_load"
    SHIELD = "shield"
    JUMP_JETS = "jump_jets"
    FLIGHT = "flight"
    LASER = "laser"


@dataclass(frozen=True)
class Rate:
    """So many points for a unit or part of one. A unit is `per` of what is typed."""

    points: int
    unit: str
    per: int = 1


RATES = {
    Action.POWERED_PUNCH: Rate(1, "attack"),
    Action.HEAVY_LOAD: Rate(1, "100 ft", per=100),
    Action.FULL_LOAD: Rate(2, "100 ft", per=100),
    Action.SHIELD: Rate(1, "turn"),
    Action.JUMP_JETS: Rate(2, "jump"),
    Action.FLIGHT: Rate(2, "round"),
    Action.LASER: Rate(1, "shot"),
}


@dataclass(frozen=True, kw_only=True)
class Suit:
    capacity: int = NEW_CAPACITY
    points: int = NEW_CAPACITY
    recharging: bool = False
    in_use: bool = True
    core_age: int = 0  # in days of use

    @property
    def powered(self) -> bool:
        return self.points > 0 and not self.recharging

    @property
    def core_is_old(self) -> bool:
        return self.core_age >= CORE_LIFE_DAYS


def cost(action: Action, amount: int) -> int:
    """`amount` is in the action's own unit: attacks, feet, turns and so on."""
    rate = RATES[action]
    return math.ceil(amount / rate.per) * rate.points


def draw(suit: Suit, points: int) -> Suit:
    """Spend power. Doing so puts the suit in use, and an empty cell switches to recharging."""
    _refuse_if_recharging(suit)
    if points > suit.points:
        detail = f"That takes {points:,} power, and the cell has {suit.points}."
        raise Refusal("not_enough_power", detail)
    left = suit.points - points
    return replace(suit, points=left, recharging=left == 0, in_use=True)


def recharge_loss(suit: Suit) -> int:
    """The capacity that starting a recharge now would cost for good."""
    drained = suit.capacity - suit.points
    return EARLY_RECHARGE_LOSS if drained * 2 < suit.capacity else 0


def start_recharge(suit: Suit) -> Suit:
    _refuse_if_recharging(suit)
    if suit.points == suit.capacity:
        raise Refusal("already_full", "The cell holds all that it can.")
    return _charged(replace(suit, capacity=suit.capacity - recharge_loss(suit)), 0)


def days_pass(suit: Suit, days: int) -> Suit:
    """Each day the cell either recharges or, in a suit that is in use, runs its life support."""
    for _ in range(days):
        if suit.recharging:
            suit = _charged(suit, DAILY_RECHARGE)
        elif suit.in_use and suit.powered:
            suit = draw(suit, DAILY_DRAW)
    return replace(suit, core_age=suit.core_age + days) if suit.in_use else suit


def _charged(suit: Suit, points: int) -> Suit:
    points = min(suit.points + points, suit.capacity)
    return replace(suit, points=points, recharging=points < suit.capacity)


def _refuse_if_recharging(suit: Suit) -> None:
    if suit.recharging:
        detail = (
            f"The cell is recharging, at {suit.points} of {suit.capacity}. Wait until it is full."
        )
        raise Refusal("recharging", detail)
