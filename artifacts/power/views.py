"""The shield tracker, and the panel of one suit."""

from typing import Any

from artifacts.power import selectors
from artifacts.power.events import SHIELD_KINDS, SUIT_KINDS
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
        viewer = self.viewer
        return {
            "tracked": selectors.on_tracker(viewer),
            "may_add": selectors.may_add_a_shield(viewer),
            "has_pellets": selectors.has_pellets(viewer),
            "armors": selectors.armors(viewer).values(),
            "may_fit": selectors.may_fit_a_cell(viewer),
            "lately": selectors.lately(viewer, SHIELD_KINDS, cause=None),
        }


class SuitPage(PowerPage):
    template_name = "power/suit.html"

    def context(self) -> dict[str, Any]:
        worn = one(selectors.armors(self.viewer), self.kwargs["id"])
        return {
            "title": worn.holding.name,
            "armor": worn,
            "suit": worn.suit,
            "may_fit": selectors.may_fit_a_cell(self.viewer),
            "lately": selectors.lately(self.viewer, SUIT_KINDS, links__key=worn.holding.id),
        }
