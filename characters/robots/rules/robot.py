"""A robot in play. Every rule of play takes one of these and gives the next."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from characters.robots.rules.designs import Design
from characters.robots.rules.figures import figures_of
from characters.robots.rules.spares import Box, Boxes


@dataclass(frozen=True, kw_only=True)
class Breakdown:
    where: str  # one of `places`: a part of the frame, a weapon or a sense
    power: bool  # whether it is the power to that place which has failed
    percent: int
    day: int
    rigged: bool = False
    holds_until: int | None = None  # the GM's secret. A rig without it holds for good

    @property
    def system(self) -> str:
        return f"power-to-{self.where}" if self.power else self.where


@dataclass(frozen=True, kw_only=True)
class Robot:
    design: Design
    hit_points: int
    boxes: Boxes
    set_out: int  # the campaign day that was the first of its travels
    paid_through: int  # the last campaign day that needs no more upkeep
    breakdowns: tuple[Breakdown, ...] = ()
    times_rigged: Mapping[str, int] = field(default_factory=dict)

    @property
    def full_hit_points(self) -> int:
        return figures_of(self.design).hit_points

    @property
    def destroyed(self) -> bool:
        return self.hit_points == 0

    def days_away(self, day: int) -> int:
        return day - self.set_out + 1

    def breakdown_of(self, system: str) -> Breakdown | None:
        return next((each for each in self.breakdowns if each.system == system), None)

    def breakdowns_but(self, system: str) -> tuple[Breakdown, ...]:
        return tuple(each for each in self.breakdowns if each.system != system)

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "design": self.design.as_json(),
            "boxes": [asdict(box) for box in self.boxes],
            "breakdowns": [asdict(breakdown) for breakdown in self.breakdowns],
        }

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        nested: dict[str, Any] = {
            "design": Design.of(stored["design"]),
            "boxes": tuple(Box(**box) for box in stored["boxes"]),
            "breakdowns": tuple(Breakdown(**breakdown) for breakdown in stored["breakdowns"]),
        }
        return cls(**{**stored, **nested})
