"""What rank does."""

from collections.abc import Sequence
from dataclasses import dataclass

from characters.rules.ladder import TITLES
from characters.rules.perks import RankPerks

GOLD_PER_RANK = 100
SHOPPING_PER_RANK = 2
SHOPPING_BONUS_CAP = 20
RESEARCH_PER_RANK = 2


@dataclass(frozen=True, kw_only=True)
class Effects:
    rank: int
    charisma: int
    charisma_with_machines: int
    shopping_bonus: int
    borrow_limit_gold: int
    shelter_nights: int
    research_modifier: int
    figure_out_bonus: int
    figure_out_medical_bonus: int
    patients_per_day: int


def title(rank: int, titles: Sequence[str]) -> str:
    """A community's own titles run from Rank 1, and the last one repeats."""
    own = titles[min(rank, len(titles)) - 1] if titles and rank else ""
    return own or TITLES.get(rank, "")


def charisma(score: int, rank: int, *, hostile_rank: int | None = None) -> int:
    """`hostile_rank` is their rank at home, if this community is hostile to it."""
    return score + rank if hostile_rank is None else score - hostile_rank


def shopping_bonus(rank: int) -> int:
    return min(rank * SHOPPING_PER_RANK, SHOPPING_BONUS_CAP)


def shopping_chance(base_chance: int, rank: int) -> int:
    return min(base_chance + shopping_bonus(rank), 100)


def research_modifier(highest_rank: int) -> int:
    return -RESEARCH_PER_RANK * highest_rank


def effects(
    *,
    score: int,
    rank: int,
    highest_rank: int,
    at_home: bool,
    hostile_rank: int | None,
    perks: RankPerks,
) -> Effects:
    with_people = charisma(score, rank, hostile_rank=hostile_rank)
    with_machines = perks.charisma_with_machines
    return Effects(
        rank=rank,
        charisma=with_people,
        charisma_with_machines=score + with_machines if with_machines else with_people,
        shopping_bonus=shopping_bonus(rank),
        borrow_limit_gold=GOLD_PER_RANK * rank if at_home else 0,
        shelter_nights=rank if at_home else 0,
        research_modifier=research_modifier(highest_rank),
        figure_out_bonus=perks.figure_out_bonus,
        figure_out_medical_bonus=perks.figure_out_medical_bonus,
        patients_per_day=perks.patients_per_day,
    )
