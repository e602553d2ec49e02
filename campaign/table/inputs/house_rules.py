"""The house rules as they are typed, each with its meaning. One that is left out stays as it is."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import pairwise
from typing import Any

from campaign.core.inputs import Choice, Count, Flag, Many, Shape, ask, dump
from campaign.rules import limits
from campaign.rules.house_rules import (
    CombatDivisor,
    HouseRules,
    PerkScope,
    ShieldSystem,
    UnknownArtifactPays,
)
from campaign.rules.points import Rounding
from campaign.rules.refusals import Invalid


def rule(field: Any, label: str, meaning: str, heading: str = "", **options: Any) -> Any:
    """A rule with a `heading` starts a part of the form."""
    options.update(label=label, hint=meaning, style={"heading": heading})
    return ask(field, default=None, allow_null=False, **options)


class ChosenRules(Shape):
    rank_costs: Sequence[int] | None = rule(
        Many,
        "Rank costs",
        "From Rank 2 up; the last cost repeats. A change replays every ledger.",
        of=Count(min_value=1, max_value=limits.POINTS_PER_LINE),
        most=100,
    )
    rounding: Rounding | None = rule(
        Choice, "Rounding", "Each line is rounded once, half up, at the end.", of=Rounding
    )
    points_per_hit_point: int | None = rule(
        Count, "Points per hit point", "What each hit point of a beaten foe adds to the pool."
    )
    fled_foes_count: bool | None = rule(
        Flag, "Foes that flee count", "They add to the pool as if they were beaten."
    )
    combat_divisor: CombatDivisor | None = rule(
        Choice,
        "Divide a combat among",
        "With starters, the shares of the fallen are lost and not passed on.",
        of=CombatDivisor,
    )
    perk_scope: PerkScope | None = rule(
        Choice,
        "Perks change",
        "The ledger with the member's own alliance, or every ledger that is credited.",
        of=PerkScope,
    )
    domars_per_gold: int | None = rule(
        Count,
        "Domars per gold piece",
        "Turns a borrowing limit into a price.",
        min_value=1,
        heading="Artifacts",
    )
    unknown_artifact_pays: UnknownArtifactPays | None = rule(
        Choice,
        "An unknown artifact pays its 10%",
        "When it is turned in, or only once it is worked out.",
        of=UnknownArtifactPays,
    )
    open_catalog: bool | None = rule(
        Flag, "Open catalog", "Players may browse artifacts that the party has not identified."
    )
    robot_structure: int | None = rule(
        Count, "Robot structure points", "A design's budget.", heading="Robots"
    )
    robot_power: int | None = rule(Count, "Robot power points", "A design's budget.")
    gear_points: bool | None = rule(
        Flag,
        "Gear Points",
        "Ratings, loads and Wear. Switching it off keeps the data.",
        heading="Optional: gear",
    )
    gear_base: int | None = rule(Count, "Base Gear Points", "What every character starts with.")
    power_points: bool | None = rule(
        Flag,
        "Armor power and shields",
        "Cells and force shields. Switching it off keeps the data.",
        heading="Optional: power",
    )
    shield_system: ShieldSystem | None = rule(
        Choice, "Shield system", "What a force shield does between rounds.", of=ShieldSystem
    )
    slow_start: bool | None = rule(
        Flag, "Shields start slowly", "One that is switched on gains a tenth each round."
    )
    interchangeable_cells: bool | None = rule(
        Flag, "Interchangeable cells", "Any cell fits any artifact.", heading="Cells"
    )

    def __post_init__(self) -> None:
        costs = self.rank_costs
        if costs is not None and (not costs or any(b < a for a, b in pairwise(costs))):
            raise Invalid("rank_costs", "List at least one cost, and none below the one before.")

    @classmethod
    def of(cls, rules: HouseRules) -> "ChosenRules":
        return cls(**asdict(rules))

    def chosen(self) -> dict[str, Any]:
        return {name: value for name, value in dump(self).items() if value is not None}
