"""Force shields, round by round."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules, ShieldSystem
from campaign.rules.refusals import Refusal

PELLET = "popper-pellet"  # its key in the catalog
PELLET_DRAIN = 5
NEVER_FAILS = 100
CRAFT_ABOARD = {"aquabot": {"fighter": 50}}  # the strengths of their own shields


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
    held: int | None = None  # while it is off: the points that it will come back with. None is full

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
        points = self.points if self.is_on else self.held
        return points in (None, self.full) and not self.boost


def of_war_machine(key: str, name: str, screens: Sequence[int]) -> dict[str, int]:
    """The name and strength of each shield that it brings to a fight."""
    own = {
        f"{name}, screen {place}" if screens[1:] else name: strength
        for place, strength in enumerate(screens, 1)
    }
    return own | {
        f"{name}, screen of its {craft}": n for craft, n in CRAFT_ABOARD.get(key, {}).items()
    }


def switch_on(shield: Shield, rules: HouseRules) -> Shield:
    if shield.phase == Phase.BURNT_OUT:
        raise Refusal("burnt_out", "The shield is burnt out until it gets a new battery.")
    if shield.is_on:
        raise Refusal("already_on", "The shield is on already.")
    if rules.slow_start:
        return replace(shield, phase=Phase.STARTING, held=None)
    return _resumed(shield)


def switch_off(shield: Shield) -> Shield:
    """It keeps its points, its pellets and any check that is due, so this gains nothing."""
    if not shield.is_on:
        raise Refusal("already_off", "The shield is not on.")
    return replace(shield, phase=Phase.OFF, points=0, held=shield.points)


def _resumed(shield: Shield) -> Shield:
    points = shield.full if shield.held is None else shield.held
    return replace(shield, phase=Phase.UP, points=points, held=None)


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
    if shield.held is not None:  # it is off, and fares between rounds as if it were on
        after = end_round(_resumed(shield), rules, roll)
        return switch_off(after) if after.is_on else after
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
