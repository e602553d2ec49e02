"""Rolls against a chance. With no roll yet, each says what it would need."""

from dataclasses import dataclass

from campaign.rules.phrases import Phrase, Step
from characters.rules import effects

REACTION_DIE = 20

FRIENDLY = Phrase("check.charisma", "Charisma {score} + Rank {rank} = {needs}")
HOSTILE = Phrase("check.hostile", "Charisma {score} − Rank {rank} among their enemies = {needs}")
CHANCE = Phrase("check.chance", "{base}% at Rank {rank} is {needs}%")
WITH_CARE = Phrase("check.with_care", "{base}% + {bonus} for care is {needs}%")
LOWERS = Phrase("check.lowers", "Rank {rank} lowers the roll by {by}")
LOWERED = Phrase("check.lowered", "Rank {rank} lowers the roll by {by}, to {roll}")
VERDICT = Phrase("check.verdict", "{working:step}, so {verdict}")


@dataclass(frozen=True)
class Check:
    needs: int | None  # the highest roll of the die that succeeds
    success: bool | None
    told: Step


def reaction(score: int, rank: int, roll: int | None, *, hostile: bool) -> Check:
    """`rank` is with the community that is met or, if that is hostile, with their own."""
    needs = effects.charisma(score, rank, hostile_rank=rank if hostile else None)
    working = (HOSTILE if hostile else FRIENDLY)(score=score, rank=rank, needs=needs)
    return _check(needs, roll, working, "they are well received", "they are coldly received")


def shopping(base_chance: int, rank: int, roll: int | None) -> Check:
    needs = effects.shopping_chance(base_chance, rank)
    working = CHANCE(base=base_chance, rank=rank, needs=needs)
    return _check(needs, roll, working, "it is for sale", "it is not for sale")


def research(highest_rank: int, chance: int | None, roll: int | None) -> Check:
    by = -effects.research_modifier(highest_rank)
    working = LOWERS(rank=highest_rank, by=by)
    if roll is not None:
        working = LOWERED(rank=highest_rank, by=by, roll=roll - by)
    return _check(None if chance is None else chance + by, roll, working, "it succeeds", "it fails")


def illness(base_chance: int, bonus: int, roll: int | None) -> Check:
    needs = min(100, base_chance + bonus)
    working = WITH_CARE(base=base_chance, bonus=bonus, needs=needs)
    return _check(needs, roll, working, "they throw it off", "they stay ill")


def _check(needs: int | None, roll: int | None, working: Step, passed: str, failed: str) -> Check:
    if needs is None or roll is None:
        return Check(needs, None, working)
    success = roll <= needs
    return Check(needs, success, VERDICT(working=working, verdict=passed if success else failed))
