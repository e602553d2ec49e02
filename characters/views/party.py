"""The pages about the whole table."""

from typing import Any

from campaign.core.pages.base import CampaignPage
from campaign.core.selectors import places, table
from campaign.core.selectors.adventures import adventures
from characters import rulebook
from characters.selectors import party


class PartyPage(CampaignPage):
    template_name = "characters/party.html"
    section = "party"
    live = True

    def context(self) -> dict[str, Any]:
        profiles = party.members(self.viewer).values()
        return {
            "title": self.viewer.campaign.name,
            "anyone": bool(profiles),
            "mine": any(profile.plays for profile in profiles),
            "under_way": [each for each in adventures(self.viewer).values() if each.under_way],
        }


class SetupPage(CampaignPage):
    template_name = "characters/setup.html"
    title = "Set up the campaign"
    gm_only = True
    open_while_hiding = True

    def context(self) -> dict[str, Any]:
        viewer = self.viewer
        return {
            "towns": [each for each in places.communities(viewer).values() if not each.cryptic],
            "bases": places.bases(viewer).values(),
            "names": party.names(viewer).values(),
            "others": [seat for seat in table.seats(viewer).values() if seat != viewer.seat],
            "adventures": adventures(viewer),
        }


class AtTheTablePage(CampaignPage):
    template_name = "characters/at_the_table.html"
    title = "At the table"
    gm_only = True
    open_while_hiding = True


class RulesPage(CampaignPage):
    template_name = rulebook.TEMPLATE
    title = "Rules"
    section = "rules"

    def context(self) -> dict[str, Any]:
        return rulebook.rules_context(self.viewer.campaign.house_rules)
