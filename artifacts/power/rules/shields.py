"""Force shields, round by round."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules, ShieldSystem
from campaign.rules.refusals import Refusal

PELLET = "popper-pellet"  # its key in the catalog
PELLET_DRAIN = 5
NEVER_FAILS = 100


class Phase(StrEnum):
    OFF = "off"
    STARTING = "starting"  # switched on under a slow start, and no help until the next round
    RISING = "rising"  # gaining a step a round after a slow start
    UP = "up"
    BURNT_OUT = "burnt_out"


@dataclass(frozen=True, kw_only=True)
class Shield:
    strength: int
    reliability: int = NEVER_FAILS
    phase: Phase = Phase.OFF
    points: int = 0
    pellets: int = 0
    overcome: bool = False  # damage got through in this round
    boost: int = 0  # the extra steps that the end of this round brings

    @property
    def full(self) -> int:
        return self.strength - self.pellets * PELLET_DRAIN

    @property
    def step(self) -> int:
        return math.ceil(self.full / 10)

    @property
    def is_on(self) -> bool:
        return self.phase not in (Phase.OFF, Phase.BURNT_OUT)

    @property
    def at_rest(self) -> bool:
        """Whether the end of a round would change nothing."""
        return not self.is_on or (self.points == self.full and not self.boost)


def switch_on(shield: Shield, rules: HouseRules) -> Shield:
    if shield.phase == Phase.BURNT_OUT:
        raise Refusal("burnt_out", "The shield is burnt out until it gets a new battery.")
    if shield.is_on:
        raise Refusal("already_on", "The shield is on already.")
    if rules.slow_start:
        return replace(shield, phase=Phase.STARTING)
    return replace(shield, phase=Phase.UP, points=shield.full)


def switch_off(shield: Shield) -> Shield:
    if not shield.is_on:
        raise Refusal("already_off", "The shield is not on.")
    return _down(shield, Phase.OFF)


def fit_battery(shield: Shield) -> Shield:
    if shield.phase != Phase.BURNT_OUT:
        raise Refusal("not_burnt_out", "Only a burnt-out shield needs a new battery.")
    return _down(shield, Phase.OFF)


def absorb(shield: Shield, damage: int) -> tuple[Shield, int]:
    """The shield after a hit, and the damage that reaches the wearer."""
    if shield.phase not in (Phase.RISING, Phase.UP):
        return shield, damage
    through = max(damage - shield.points, 0)
    return replace(_drained(shield, damage), overcome=shield.overcome or through > 0), through


def attach_pellet(shield: Shield) -> Shield:
    if shield.points < PELLET_DRAIN:
        detail = (
            f"A pellet needs {PELLET_DRAIN} points to cling to; the shield has {shield.points}."
        )
        raise Refusal("shield_too_weak", detail)
    return _drained(replace(shield, pellets=shield.pellets + 1), PELLET_DRAIN)


def needs_check(shield: Shield, rules: HouseRules) -> bool:
    return shield.overcome and rules.shield_system == ShieldSystem.RELIABILITY


def boost(shield: Shield, steps: int, rules: HouseRules) -> Shield:
    """A step for each other system powered down, or power point spent."""
    if not takes_boosts(shield, rules):
        raise Refusal("no_boost", "Only a regenerating shield that is up can be boosted.")
    return replace(shield, boost=shield.boost + steps)


def takes_boosts(shield: Shield, rules: HouseRules) -> bool:
    return shield.phase == Phase.UP and rules.shield_system == ShieldSystem.REGENERATING


def end_round(shield: Shield, rules: HouseRules, roll: int | None = None) -> Shield:
    """The shield as the next round finds it. `roll` is the d100 of a check that is due."""
    if not shield.is_on:
        return shield
    if needs_check(shield, rules):
        if roll is None:  # a preview rolls nothing, so the check stays due
            return shield
        if roll > shield.reliability:
            return _down(shield, Phase.BURNT_OUT)
        shield = switch_on(_down(shield, Phase.OFF), rules)
    if shield.phase != Phase.UP:
        regained = shield.step
    elif rules.shield_system == ShieldSystem.REGENERATING:
        regained = shield.step * (1 + shield.boost)
    else:
        regained = shield.full
    points = min(shield.points + regained, shield.full)
    rising = shield.phase != Phase.UP and points < shield.full
    phase = Phase.RISING if rising else Phase.UP
    return replace(shield, phase=phase, points=points, overcome=False, boost=0)


def _drained(shield: Shield, points: int) -> Shield:
    """A shield with no points left has dropped, and its pellets fall off."""
    left = max(shield.points - points, 0)
    return replace(shield, points=left, pellets=shield.pellets if left else 0)


def _down(shield: Shield, phase: Phase) -> Shield:
    return replace(shield, phase=phase, points=0, pellets=0, overcome=False, boost=0)


@dataclass(frozen=True, kw_only=True)
class Round:
    damage: int
    boost: int = 0
    roll: int | None = None


@dataclass(frozen=True, kw_only=True)
class RoundFought:
    start: int
    through: int
    roll: int | None
    burnt_out: bool


def fight(
    shield: Shield, rounds: Iterable[Round], rules: HouseRules, dice: Dice
) -> Iterator[RoundFought]:
    """A whole fight, for a shield that is switched on in the round before it."""
    shield = end_round(switch_on(shield, rules), rules)
    for each in rounds:
        start = shield.points
        shield, through = absorb(shield, each.damage)
        roll = dice.roll("reliability", typed=each.roll) if needs_check(shield, rules) else None
        shield = end_round(replace(shield, boost=each.boost), rules, roll)
        burnt_out = shield.phase == Phase.BURNT_OUT
        yield RoundFought(start=start, through=through, roll=roll, burnt_out=burnt_out)
