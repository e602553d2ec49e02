"""A character's prospects with the alliances, and the grid that moves a paper campaign in."""

from typing import Any

from django.template.defaultfilters import pluralize

from alliances.inputs.moving_in import PaperCampaign
from alliances.selectors.hindsight import DEEDS_WEIGHED, weighed_prospects
from alliances.services.moving_in import move_in
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from characters.selectors import party


class ProspectsPage(CampaignPage):
    template_name = "alliances/prospects.html"
    section = "party"
    live = True

    def context(self) -> dict[str, Any]:
        profile = one(party.profiles(self.viewer), self.kwargs["id"])
        return {
            "title": f"{profile.name} and the alliances",
            "profile": profile,
            "prospects": weighed_prospects(self.viewer, profile),
            "deeds_weighed": DEEDS_WEIGHED,
        }


class MoveInPage(FormPage):
    gm_only = True
    open_while_hiding = True
    shape = PaperCampaign
    template_name = "alliances/move_in.html"
    fields_template = "alliances/forms/move_in.html"
    preview_template = "alliances/move_in_preview.html"
    title = "Move in from paper"
    submit = "Move in"

    def initial(self) -> dict[str, Any]:
        return {"day": self.viewer.campaign.day}

    def preview(self, typed: PaperCampaign) -> dict[str, Any]:
        return {"moved": move_in(self.viewer, typed, preview=True)}

    def save(self, typed: PaperCampaign) -> str:
        count = len(move_in(self.viewer, typed).arrivals)
        self.say(
            f"Moved in {count} character{pluralize(count)}. "
            "To undo all of it, void “Moved in” in the journal."
        )
        return self.url("party")
