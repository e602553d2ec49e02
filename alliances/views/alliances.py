"""The alliances side by side, and the GM's forms for their terms and for ladders of NPCs."""

from typing import Any

from alliances.inputs.terms import LadderFields, NewAlliance, TermsFields
from alliances.selectors.alliances import alliances, in_words, npc_ladder
from alliances.services.alliances import change_terms, found_alliance, save_ladder
from campaign.core.inputs import dump
from campaign.core.inputs.refs import CommunityRef
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one, places


class AlliancesPage(CampaignPage):
    template_name = "alliances/alliances.html"
    title = "Cryptic Alliances"
    section = "communities"

    def context(self) -> dict[str, Any]:
        return {"alliances": alliances(self.viewer).values()}


class TermsForm(FormPage):
    gm_only = True
    section = "communities"
    fields_template = "alliances/forms/terms.html"
    preview_template = "alliances/perks.html"

    def preview(self, typed: TermsFields) -> dict[str, Any]:
        return {"perks": [in_words(self.viewer, perk) for perk in typed.terms().perks]}


class NewAlliancePage(TermsForm):
    shape, ref = NewAlliance, CommunityRef
    title = "New Cryptic Alliance"
    intro = "Build it from the same kinds of perk as the thirteen."

    def save(self, typed: NewAlliance) -> str:
        return found_alliance(self.viewer, typed).get_absolute_url()


class TermsPage(TermsForm):
    shape = TermsFields
    intro = "A change applies to what is announced afterwards. The journal notes it."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.community = one(places.alliances(self.viewer), self.kwargs["id"])
        self.title = f"Perks and chances: {self.community}"

    def current(self) -> dict[str, Any]:
        return alliances(self.viewer)[self.community.id].as_typed()

    def save(self, typed: TermsFields) -> str:
        return change_terms(self.viewer, self.community.id, typed).get_absolute_url()


class LadderPage(FormPage):
    gm_only = True
    section = "communities"
    shape = LadderFields
    intro = "Titles are set on the community's Edit page."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.community = one(places.communities(self.viewer), self.kwargs["id"])
        self.title = f"NPC ladder: {self.community}"

    def current(self) -> dict[str, Any]:
        return dump(npc_ladder(self.viewer, self.community.id))

    def save(self, typed: LadderFields) -> str:
        save_ladder(self.viewer, self.community.id, typed)
        return self.community.get_absolute_url()
