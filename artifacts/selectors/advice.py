"""Give, sell or keep? What each community would pay, by the very rules of a turn-in."""

from dataclasses import dataclass, field

from django.http import Http404

from artifacts import facts, stacks
from artifacts.rules.turning_in import turn_in
from artifacts.rules.worth import Item
from artifacts.selectors import holdings
from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Refusal
from characters.facts import all_characters, all_ledgers, ladder, standing_at
from characters.rules.ladder import gain
from characters.selectors import party


@dataclass(frozen=True)
class Offer:
    community: KnownCommunity
    familiar: bool  # their own, or one with which they have a ledger
    rank: int
    rank_after: int
    points: Hundredths | None = None
    steps: list[str] = field(default_factory=list)
    refusal: Refusal | None = None

    @property
    def raises_rank(self) -> bool:
        return self.rank_after > self.rank


@dataclass(frozen=True)
class Advice:
    character: party.Profile
    quantity: int
    price: Hundredths | None  # of them all
    offers: list[Offer]  # the familiar first, and among them the best


def givers(viewer: Viewer, stack: holdings.Holding) -> list[party.Profile]:
    """Whom the viewer may advise about this stack."""
    if stack.loan or not stack.quantity or not stack.known:
        return []
    return [
        profile
        for key, profile in party.profiles(viewer).items()
        if profile.sees_private and (stack.holder == key or (not stack.holder and profile.active))
    ]


def advise(viewer: Viewer, key: str, character: str | None = None, quantity: int = 1) -> Advice:
    """For a character who could give it: by default, the first of the viewer's."""
    asked = (
        each
        for each in givers(viewer, holdings.holding(viewer, key))
        if character in (None, each.id)
    )
    if (giver := next(asked, None)) is None:
        raise Http404("There is advice only on what your character knows, and is free to give.")
    stack = facts.all_stacks(viewer)[key]
    item = facts.item_of(stack, stacks.count(stack, quantity))
    communities = [each for each in places.communities(viewer).values() if not each.retired]
    offers = [_offer(viewer, item, giver, community) for community in communities]
    offers.sort(key=lambda offer: (not offer.familiar, -(offer.points or 0)))
    price = None if stack.price is None else stack.price * quantity
    return Advice(giver, quantity, price, offers)


def _offer(viewer: Viewer, item: Item, giver: party.Profile, community: KnownCommunity) -> Offer:
    character, key = all_characters(viewer)[giver.id], community.id
    familiar = key in giver.belonging.own or key in all_ledgers(viewer)[character.id]
    now = standing_at(viewer, character, key)
    earner = facts.earner(viewer, character.belonging, key)
    try:
        reward, _ = turn_in(item, earner, [now.rank], viewer.campaign.house_rules)
    except Refusal as refusal:
        return Offer(community, familiar, now.rank, now.rank, refusal=refusal)
    after = gain(now, reward.points, ladder(viewer))
    steps = [tell(viewer, step) for step in reward.steps]
    return Offer(community, familiar, now.rank, after.rank, reward.points, steps)
