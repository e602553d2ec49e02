"""The foes of a combat or a negotiation."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.kinds import Kind


class FoeOutcome(StrEnum):
    DESTROYED = "destroyed"
    CAPTURED = "captured"
    FLED = "fled"


@dataclass(frozen=True, kw_only=True)
class FoeGroup:
    hit_points: int | tuple[int, ...]  # the same for all, or one for each
    name: str = ""
    count: int = 1
    kind: Kind = Kind.OTHER
    alliance: str | None = None
    outcome: FoeOutcome | None = None  # a negotiation's foes have none

    @property
    def all_hit_points(self) -> int:
        each = self.hit_points
        return sum(each) if isinstance(each, tuple) else self.count * each
