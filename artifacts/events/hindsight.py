"""What past turn-ins and loot would have been worth to a member of each alliance."""

from alliances.rules.member import AlliancePerks
from alliances.selectors.hindsight import Weigh, appraises
from artifacts import facts
from artifacts.events.hauls import Haul
from artifacts.events.loot import LootShare
from artifacts.events.turn_ins import TurnIn
from artifacts.rules.turning_in import Earner, turn_in
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Refusal


@appraises(TurnIn, "turn-ins")
def _turn_in(viewer: Viewer, typed: TurnIn, event: Event, character: str) -> Weigh | None:
    gift = facts.all_gifts(viewer)[event.id]
    stack = facts.all_lots(viewer)[gift.artifact_id]
    if not facts.knows(viewer, stack):  # the amounts would tell its value and its tags
        return None
    item = facts.item_of(stack, gift.quantity, typed.value_points)

    def weigh(perks: AlliancePerks) -> Hundredths:
        try:  # a new member is Rank 1
            return turn_in(item, Earner(perks), [1], viewer.campaign.house_rules)[0].points
        except Refusal:
            return 0

    return weigh


@appraises(LootShare, "loot kept")
def _loot_share(viewer: Viewer, typed: LootShare, event: Event, character: str) -> Weigh | None:
    return None if typed.destroyed else _keeping(event.result["quantity"])


@appraises(Haul, "loot kept")
def _haul(viewer: Viewer, typed: Haul, event: Event, character: str) -> Weigh | None:
    return _keeping(kept) if (kept := typed.kept(character)) else None


def _keeping(count: int) -> Weigh:
    def weigh(perks: AlliancePerks) -> Hundredths:
        penalty = perks.keeping_loot(count)
        return -penalty.points if penalty else 0

    return weigh
