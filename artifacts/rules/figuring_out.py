"""Working out what an artifact is. The roll is the character's; the verdict is the GM's."""

from collections.abc import Collection
from dataclasses import dataclass

from alliances.rules.member import AlliancePerks
from campaign.rules.phrases import Phrase, Step

BY_RANK = Phrase("figuring.rank", "+{bonus} for their rank in their alliance")
MEDICAL = Phrase("figuring.medical", "+{bonus} for their rank, as it is a medical artifact")
FACILITY = Phrase("figuring.facility", "+{bonus} at their alliance's facility")
ROLLED = Phrase("figuring.rolled", "rolled {roll}")
TOTAL = Phrase("figuring.total", "{total} in all")


@dataclass(frozen=True)
class Attempt:
    bonus: int
    total: int | None  # None until the die is rolled
    steps: tuple[Step, ...]

    def reaches(self, needed: int | None) -> bool:
        return needed is not None and self.total is not None and self.total >= needed


def figure_out(
    roll: int | None, tags: Collection[str], perks: AlliancePerks, *, rank: int, facility: int = 0
) -> Attempt:
    """`rank` is with their alliance, and `facility` the number on its base, if they work at one."""
    by_rank = perks.at_rank(rank)
    bonuses = {
        BY_RANK: by_rank.figure_out_bonus,
        MEDICAL: by_rank.figure_out_medical_bonus if "medical" in tags else 0,
        FACILITY: min(facility, perks.facility_cap()),
    }
    bonus = sum(bonuses.values())
    steps = tuple(phrase(bonus=each) for phrase, each in bonuses.items() if each)
    if roll is None:
        return Attempt(bonus, None, steps)
    return Attempt(bonus, roll + bonus, (ROLLED(roll=roll), *steps, TOTAL(total=roll + bonus)))
