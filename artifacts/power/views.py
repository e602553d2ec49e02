"""The shield tracker, and the panel of one suit."""

from typing import Any

from artifacts.power import selectors
from artifacts.power.events import SHIELD_KINDS, SUIT_KINDS
from artifacts.power.rules import armor, shields
from campaign.core.pages.base import CampaignPage
from campaign.core.selectors import one


class PowerPage(CampaignPage):
    section = "shields"
    live = True

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        selectors.must_be_switched_on(self.viewer)


class ShieldsPage(PowerPage):
    template_name = "power/shields.html"
    title = "Force shields"

    def context(self) -> dict[str, Any]:
        viewer, rules = self.viewer, self.viewer.campaign.house_rules
        lately = selectors.lately(viewer, SHIELD_KINDS, cause=None)
        return {
            "tracked": [
                {
                    "id": each.id,
                    "name": selectors.shield_name(viewer, each.id),
                    "foe": each.character_id is None,
                    "shield": shield,
                    "may_act": selectors.runs(viewer, each),
                    "takes_boosts": shields.takes_boosts(shield, rules),
                    "needs_check": shields.needs_check(shield, rules),
                }
                for each in selectors.on_tracker(viewer)
                if (shield := each.now)
            ],
            "pellets": selectors.pellets(viewer),
            "armors": selectors.armors(viewer).values(),
            "lately": lately,
            "undoable": selectors.undoable(viewer, lately),
        }


class SuitPage(PowerPage):
    template_name = "power/suit.html"

    def context(self) -> dict[str, Any]:
        worn = one(selectors.armors(self.viewer), self.kwargs["id"])
        lately = selectors.lately(self.viewer, SUIT_KINDS, links__key=worn.holding.id)
        return {
            "title": worn.holding.name,
            "armor": worn,
            "suit": worn.suit,
            "recharge_loss": armor.recharge_loss(worn.suit),
            "lately": lately,
            "undoable": selectors.undoable(self.viewer, lately[:1]),
        }
