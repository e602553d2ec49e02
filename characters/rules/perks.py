"""What a membership can change about deeds and rank. The alliances app supplies the answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from campaign.rules.phrases import Step
from campaign.rules.points import Hundredths
from characters.rules.foes import FoeGroup


@dataclass(frozen=True)
class Multiplier:
    """`reason` reads on from "× 2: ", as in "the foes included The Created"."""

    factor: Fraction
    reason: Step


@dataclass(frozen=True)
class Penalty:
    points: Hundredths  # how much is lost, above 0
    reason: Step


@dataclass(frozen=True, kw_only=True)
class RankPerks:
    charisma_with_machines: int = 0  # all that is added to the score, in place of the rank
    figure_out_bonus: int = 0
    figure_out_medical_bonus: int = 0
    patients_per_day: int = 0


class Perks:
    """A membership that changes nothing, as a town's does. An alliance's overrides these."""

    def beating(self, group: FoeGroup, foes: Sequence[FoeGroup]) -> Multiplier | None:
        """The one multiplier for a beaten group, given every group in the encounter."""
        return None

    def talking_pays(self) -> Step | None:
        """Why a successful negotiation pays like a combat, if it does."""
        return None

    def talking_costs(self, foes: Sequence[FoeGroup]) -> Penalty | None:
        """What negotiating with these foes loses, successful or not."""
        return None

    def minds_talking(self) -> bool:
        """Whether any negotiation could earn or lose anything."""
        return False

    def needs_kinds(self, foes: Sequence[FoeGroup], *, fought: bool) -> bool:
        """Whether a perk depends on a foe's kind, which was left blank."""
        return False

    def at_rank(self, rank: int) -> RankPerks:
        return RankPerks()
