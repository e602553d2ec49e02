"""Starting a campaign, and its name and house rules."""

from typing import Any

from django.urls import reverse

from campaign.core.inputs.shapes import as_typed
from campaign.core.journal.commands import Command
from campaign.core.pages.forms import FormPage, SiteFormPage
from campaign.core.pages.recording import CommandPage
from campaign.table.events import HouseRuleChange
from campaign.table.inputs.campaigns import CampaignFields, CampaignName, FirstDay, NewCampaign
from campaign.table.inputs.house_rules import ChosenRules
from campaign.table.services.campaigns import create_campaign, edit_campaign


class NewCampaignPage(SiteFormPage):
    shape = FirstDay
    title = "New campaign"
    intro = "You will be its GM. House rules can be set afterwards."
    submit = "Start the campaign"

    def save(self, typed: FirstDay) -> str:
        viewer = create_campaign(self.user, NewCampaign(name=typed.name, day=typed.day))
        return reverse("setup", args=[viewer.campaign.id])


class RenamePage(FormPage):
    shape = CampaignName
    gm_only = True
    open_while_hiding = True
    title = "Rename the campaign"

    def current(self) -> dict[str, Any]:
        return {"name": self.viewer.campaign.name}

    def save(self, typed: CampaignName) -> str:
        edit_campaign(self.viewer, CampaignFields(name=typed.name))
        return self.url("setup")


class HouseRulesPage(CommandPage):
    title = "House rules"
    section = "rules"
    intro = "New rank costs replay every ledger. The others apply to what is announced afterwards."
    submit = "Change the rules"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.use(HouseRuleChange)

    def current(self) -> dict[str, Any]:
        return {"house_rules": as_typed(ChosenRules, self.viewer.campaign.house_rules)}

    def save(self, typed: Command) -> str:
        super().save(typed)
        self.say("The house rules are changed.")
        return self.url("rules")
