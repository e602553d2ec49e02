"""Combats and negotiations: a pool of points for the foes, shared by the party."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from campaign.rules.house_rules import CombatDivisor, HouseRules
from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import Hundredths, hundredths, round_half_up
from campaign.rules.refusals import Refusal
from characters.rules.deeds import ExplainedPoints, settled
from characters.rules.foes import FoeGroup, FoeOutcome
from characters.rules.perks import Multiplier, Perks

GROUPS_SPELLED_OUT = 8

GROUP = Phrase("pool.group", "{count:number} {name} × {hp:number} HP × {rate} = {points:points}")
LISTED_GROUP = Phrase(
    "pool.listed_group",
    "{count:number} {name} of {each:number} HP: {hp:number} HP × {rate} = {points:points}",
)
MIXED_GROUP = Phrase(
    "pool.mixed_group", "{count:number} {name}: {hp:number} HP in all × {rate} = {points:points}"
)
GROUPS = Phrase("pool.groups", "{hp:number} HP in all × {rate} = {points:points}")
FLED = Phrase("pool.fled", "{count:foe|foes} fled, which adds nothing")
POOL = Phrase("pool.total", "a pool of {points:points}")
BY_SURVIVORS = Phrase("share.survivors", "shared by {heads:survivor|survivors} = {share:points}")
BY_STARTERS = Phrase("share.starters", "shared by the {heads} who began = {share:points}")
BY_TALKERS = Phrase("share.talkers", "shared by the {heads} who took part = {share:points}")
TIMES = Phrase("perk.times", "× {factor}: {reason:step} = {points:points}")
PART_TIMES = Phrase("perk.part_times", "{part:points} of the pool × {factor}: {reason:step}")
OWN_SHARE = Phrase("perk.own_share", "{pool:points} ÷ {heads} = {share:points}")


@dataclass(frozen=True)
class Pool:
    """What the whole party won, before anyone's perks."""

    foes: Sequence[FoeGroup]
    heads: int
    shared: Phrase
    rules: HouseRules

    @cached_property
    def beaten(self) -> list[FoeGroup]:
        fled_count = self.rules.fled_foes_count
        return [foe for foe in self.foes if fled_count or foe.outcome is not FoeOutcome.FLED]

    def worth(self, groups: Sequence[FoeGroup]) -> Hundredths:
        hit_points = sum(group.all_hit_points for group in groups)
        return hundredths(hit_points * self.rules.points_per_hit_point)

    @cached_property
    def points(self) -> Hundredths:
        return self.worth(self.beaten)

    @cached_property
    def share(self) -> Fraction:
        return Fraction(self.points, self.heads)

    @cached_property
    def steps(self) -> list[Step]:
        rate = self.rules.points_per_hit_point
        if len(self.beaten) > GROUPS_SPELLED_OUT:
            hit_points = sum(group.all_hit_points for group in self.beaten)
            steps = [GROUPS(hp=hit_points, rate=rate, points=self.points)]
        else:
            steps = [self._group_step(group) for group in self.beaten]
            steps += [POOL(points=self.points)] if len(steps) > 1 else []
        if fled := sum(foe.count for foe in self.foes) - sum(foe.count for foe in self.beaten):
            steps.append(FLED(count=fled))
        return [*steps, self.shared(heads=self.heads, share=round_half_up(self.share))]

    def _group_step(self, group: FoeGroup) -> Step:
        rate, each = self.rules.points_per_hit_point, group.hit_points
        said = {"count": group.count, "name": name_of(group), "points": self.worth([group])}
        if isinstance(each, int):
            return GROUP(hp=each, rate=rate, **said)
        if len(each) > GROUPS_SPELLED_OUT:
            return MIXED_GROUP(hp=sum(each), rate=rate, **said)
        return LISTED_GROUP(each=list(each), hp=sum(each), rate=rate, **said)


def name_of(group: FoeGroup) -> str:
    return group.name or ("foe" if group.count == 1 else "foes")


def combat_pool(
    foes: Sequence[FoeGroup], *, starters: int, fallen: int, npc_allies: int, rules: HouseRules
) -> Pool:
    if fallen >= starters:
        raise Refusal("no_survivors", "A combat needs one surviving character to pay anyone.")
    if rules.combat_divisor is CombatDivisor.STARTERS:
        return Pool(foes, starters + npc_allies, BY_STARTERS, rules)
    return Pool(foes, starters - fallen + npc_allies, BY_SURVIVORS, rules)


def combat_share(pool: Pool, perks: Perks) -> ExplainedPoints:
    """A survivor's share. Each beaten group takes its own multiplier, and none stack."""
    parts: list[tuple[Multiplier | None, Hundredths]] = []
    for group in pool.beaten:
        multiplier = perks.beating(group, pool.foes)
        same = [part for part in parts if part[0] == multiplier]
        parts = [part for part in parts if part[0] != multiplier]
        parts.append((multiplier, pool.worth([group]) + sum(points for _, points in same)))
    total = Fraction(sum(points * by.factor if by else points for by, points in parts))
    exact, steps = total / pool.heads, list(pool.steps)
    changed = [(by, points) for by, points in parts if by]
    if len(changed) == len(parts) == 1:
        steps.append(TIMES(**_said(changed[0][0]), points=round_half_up(exact)))
    elif changed:
        steps += [PART_TIMES(part=points, **_said(by)) for by, points in changed]
        share = round_half_up(exact)
        steps.append(OWN_SHARE(pool=round_half_up(total), heads=pool.heads, share=share))
    return settled(exact, steps, pool.rules.rounding)


def _said(multiplier: Multiplier) -> dict[str, object]:
    return {"factor": f"{float(multiplier.factor):g}", "reason": multiplier.reason}


def negotiation_pool(foes: Sequence[FoeGroup], *, talkers: int, rules: HouseRules) -> Pool:
    return Pool(foes, talkers, BY_TALKERS, rules)


def negotiation_share(pool: Pool, perks: Perks, *, successful: bool) -> ExplainedPoints | None:
    """Talking is worth nothing, and writes no line, unless a perk says otherwise."""
    if successful and (why := perks.talking_pays()):
        return settled(pool.share, [why, *pool.steps], pool.rules.rounding)
    return None


def negotiation_loss(pool: Pool, perks: Perks) -> ExplainedPoints | None:
    penalty = perks.talking_costs(pool.foes)
    return settled(-penalty.points, [penalty.reason], pool.rules.rounding) if penalty else None
