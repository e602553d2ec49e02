"""What a table may play differently, and the defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import lru_cache
from typing import Any

from campaign.rules.points import Rounding

# These say how everything reads today, so not even a correction goes by what they once were.
ALWAYS_TODAYS = ("rank_costs", "open_catalog", "gear_points", "power_points")


class CombatDivisor(StrEnum):
    SURVIVORS = "survivors"
    STARTERS = "starters"


class PerkScope(StrEnum):
    OWN_ALLIANCE = "own_alliance"
    EVERYWHERE = "everywhere"


class UnknownArtifactPays(StrEnum):
    AT_TURN_IN = "at_turn_in"
    ON_DISCOVERY = "on_discovery"


class ShieldSystem(StrEnum):
    BASIC = "basic"
    REGENERATING = "regenerating"
    RELIABILITY = "reliability"


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    rank_costs: tuple[int, ...] = (3_000, 6_000, 12_000, 24_000, 48_000, 50_000)
    rounding: Rounding = Rounding.HUNDREDTHS
    points_per_hit_point: int = 10
    fled_foes_count: bool = False
    combat_divisor: CombatDivisor = CombatDivisor.SURVIVORS
    perk_scope: PerkScope = PerkScope.OWN_ALLIANCE
    domars_per_gold: int = 5
    unknown_artifact_pays: UnknownArtifactPays = UnknownArtifactPays.AT_TURN_IN
    open_catalog: bool = False
    robot_structure: int = 115
    robot_power: int = 100
    gear_points: bool = False
    gear_base: int = 10
    power_points: bool = False
    shield_system: ShieldSystem = ShieldSystem.BASIC
    slow_start: bool = False
    interchangeable_cells: bool = False

    @classmethod
    def of(cls, chosen: Mapping[str, Any]) -> "HouseRules":
        """From stored JSON, in which a rule that was never chosen is absent."""
        return _made(tuple((name, _TYPES[name](value)) for name, value in chosen.items()))


_TYPES: dict[str, Any] = {field.name: type(field.default) for field in fields(HouseRules)}


@lru_cache
def _made(chosen: tuple[tuple[str, Any], ...]) -> HouseRules:
    """Every plan asks for them, and an import has thousands of plans."""
    return HouseRules(**dict(chosen))
