"""The party's gear, a character's loadout, and spreading Gear Points."""

from typing import Any

from artifacts.gear import selectors
from artifacts.gear.events import GearBudget, GearRatings
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.recording import CommandPage


class PartyGearPage(CampaignPage):
    template_name = "gear/party.html"
    title = "Gear"
    section = "party"
    live = True

    def context(self) -> dict[str, Any]:
        viewer = self.viewer
        selectors.must_be_switched_on(viewer)
        return {
            "running": selectors.session_is_running(viewer),
            "members": selectors.outfits(viewer),
            "categories": selectors.pool(viewer),
            "uncounted": selectors.uncounted(viewer, None),
        }


class CharacterGearPage(CampaignPage):
    section = "party"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        selectors.must_be_switched_on(self.viewer)
        self.outfit = selectors.outfit(self.viewer, self.kwargs["id"])
        self.character = self.outfit.character


class LoadoutPage(CharacterGearPage):
    template_name = "gear/loadout.html"
    live = True

    def context(self) -> dict[str, Any]:
        viewer, character = self.viewer, self.character
        return {
            "title": f"Loadout of {character}",
            "character": character,
            "may_act": self.outfit.may_act,
            "reckoning": self.outfit.reckoning,
            "uncounted": selectors.uncounted(viewer, character.id),
            "running": selectors.session_is_running(viewer),
            "cash": self.outfit.cash,
        }


class LoadoutFormPage(CharacterGearPage, CommandPage):
    """A form that starts from the character's loadout, and goes back to it."""

    def context(self) -> dict[str, Any]:
        return {"title": f"{self.title}: {self.character}", "character": self.character}

    def posted(self) -> dict[str, Any]:
        return super().posted() | {"character": self.character.id}

    def back(self) -> str:
        return self.url("loadout", self.character.id)


class BudgetPage(LoadoutFormPage):
    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.use(GearBudget)
        self.fields_template = "gear/budget_fields.html"

    def initial(self) -> dict[str, Any]:
        loadout = self.outfit.reckoning.loadout
        return {
            "character": self.character.id,
            "budget_points": loadout.budget_points,
            "special": loadout.special,
            "cap": loadout.cap,
            "extra_categories": list(loadout.extra_categories),
        }


class RatingsPage(LoadoutFormPage):
    """Its preview shows the loads even of a spread that breaks a rule."""

    preview_template = "gear/trial.html"
    submit = "Save the ratings"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        if not self.outfit.may_act:
            self.viewer.must_be_gm()
        self.use(GearRatings)

    def initial(self) -> dict[str, Any]:
        spread = self.outfit.reckoning.loadout.spread
        rows = [{"name": name, "rating": rating, "pooled": given} for name, rating, given in spread]
        return {"character": self.character.id, "ratings": rows}

    def preview(self, typed: Any) -> dict[str, Any]:
        trial = typed.loadout(self.viewer)
        return {"reckoning": selectors.outfit(self.viewer, self.character.id, trial).reckoning}
