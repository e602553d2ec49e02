"""Giving an artifact to a community, and the discovery of what an unknown one is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from alliances.rules.member import AlliancePerks
from artifacts.rules.veil import veiled
from artifacts.rules.worth import NOTHING, Item, Worth, appraise
from campaign.rules.house_rules import HouseRules, UnknownArtifactPays
from campaign.rules.phrases import Phrase
from campaign.rules.points import Hundredths, round_half_up
from campaign.rules.refusals import Invalid, Refusal
from characters.rules.deeds import ExplainedPoints
from characters.rules.ladder import Ladder

TENTH = Fraction(1, 10)

AS_JUNK = Phrase(
    "gift.junk", "{count:item|items} of no known value × {each:points} = {worth:points}"
)
A_TENTH = Phrase("gift.tenth", "10% for an unknown item = {worth:points}")
PERK = Phrase("gift.perk", "× {factor:points}: {why:step} = {worth:points}")
WANDERER = Phrase("gift.wanderer", "a wanderer earns nothing for artifacts")
WAITS = Phrase("gift.waits", "an unknown item pays nothing until its discovery")
TENTH_OF_UNKNOWN = Phrase("gift.tenth_of_unknown", "10% of a value that nobody knows yet")
ALL_OF_UNKNOWN = Phrase("gift.all_of_unknown", "taken at full value, whatever it is")
SHARE_OF_UNKNOWN = Phrase("discovery.share_of_unknown", "a share of a value not yet made known")
VALUED = Phrase("discovery.valued", "valued at {worth:points} when it was turned in")
THE_REST = Phrase("discovery.rest", "the other 90% = {worth:points}")
SHARED = Phrase("discovery.shared", "shared by {heads:researcher|researchers} = {worth:points}")
PLUS_TENTH = Phrase("discovery.plus_tenth", "+ the giver's 10% of {tenth:points} = {worth:points}")


@dataclass(frozen=True)
class Earner:
    """A character, as the receiving community's ledger sees them."""

    perks: AlliancePerks = field(default_factory=AlliancePerks)
    wanderer: bool = False


@dataclass(frozen=True)
class Mystery:
    """What the turn-in of an unknown item fixes for its discovery."""

    worth: Fraction
    tags: tuple[str, ...]
    tenth_waits: bool


def turn_in(
    item: Item, giver: Earner, ranks: Sequence[int], rules: HouseRules
) -> tuple[ExplainedPoints, Mystery | None]:
    """The giver's reward, and what is left to discover. `ranks` are those it is valued by."""
    worth = appraise(item, ranks, Ladder(rules.rank_costs))
    if (junk := giver.perks.junk_value()) is not None:
        return _take_anything(item, worth, junk, giver, rules), None
    _check_condition(item)
    if worth is None:
        raise Refusal("value_required", "It has no value yet. The GM must name one.")
    if item.identified:
        return _reward(worth, item.tags, giver, rules), None

    waits = rules.unknown_artifact_pays is UnknownArtifactPays.ON_DISCOVERY
    mystery = Mystery(worth.exact, item.tags, tenth_waits=waits)
    if waits or giver.wanderer:
        return ExplainedPoints(0, (WANDERER() if giver.wanderer else WAITS(),)), mystery
    reward = _reward(worth.then(worth.exact * TENTH, A_TENTH), item.tags, giver, rules)
    return unexplained(item.id, reward, TENTH_OF_UNKNOWN), mystery


def discover(
    mystery: Mystery,
    earners: Mapping[str, Earner],
    *,
    giver: str,
    contributors: Sequence[str],
    npcs: int,
    rules: HouseRules,
) -> dict[str, ExplainedPoints]:
    """Each character's reward, by id. `earners` has the giver and every contributor."""
    heads = len(contributors) + npcs
    if not heads:
        raise Invalid("contributors", "Somebody must have worked on it: a character or an NPC.")
    whole = NOTHING.then(mystery.worth, VALUED)
    tenth = whole.exact * TENTH
    rest = whole.then(whole.exact - tenth, THE_REST)
    share = rest.then(rest.exact / heads, SHARED, heads=heads)
    shares = dict.fromkeys(contributors, share)
    if mystery.tenth_waits:
        shares[giver] = (
            share.then(share.exact + tenth, PLUS_TENTH, tenth=round_half_up(tenth))
            if giver in shares
            else whole.then(tenth, A_TENTH)
        )
    return {who: _reward(each, mystery.tags, earners[who], rules) for who, each in shares.items()}


def unexplained(
    item: str, reward: ExplainedPoints, meanwhile: Phrase = SHARE_OF_UNKNOWN
) -> ExplainedPoints:
    """Its arithmetic would tell the item's value and tags, so players wait for that."""
    return replace(reward, steps=(veiled(item, reward.steps, meanwhile=meanwhile()),))


def _check_condition(item: Item) -> None:
    if not item.functional:
        raise Refusal("not_functional", "It does not work. It must be repaired first.")
    if not item.powered:
        raise Refusal("not_powered", "It has no power. It must be powered first.")
    if not item.has_ammunition:
        raise Refusal("no_ammunition", "It lacks its ammunition, which must be given with it.")


def _take_anything(
    item: Item, worth: Worth | None, junk: Hundredths, giver: Earner, rules: HouseRules
) -> ExplainedPoints:
    if worth and worth.exact:
        reward = _reward(worth, item.tags, giver, rules)
    else:
        flat = NOTHING.then(Fraction(item.quantity * junk), AS_JUNK, count=item.quantity, each=junk)
        reward = _reward(flat, item.tags, Earner(wanderer=giver.wanderer), rules)
    return reward if item.identified else unexplained(item.id, reward, ALL_OF_UNKNOWN)


def _reward(
    worth: Worth, tags: Sequence[str], earner: Earner, rules: HouseRules
) -> ExplainedPoints:
    if earner.wanderer:
        return ExplainedPoints(0, (WANDERER(),))
    if perk := earner.perks.turning_in(tags):
        factor = round_half_up(perk.factor * 100)
        worth = worth.then(worth.exact * perk.factor, PERK, factor=factor, why=perk.reason)
    return ExplainedPoints(round_half_up(worth.exact, rules.rounding), worth.steps)
