"""The party's gear, a character's loadout, and spreading Gear Points."""

from typing import Any

from artifacts.gear.events import GearBudget, GearRatings
from artifacts.gear.selectors import loads, outfits
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.recording import CommandPage
from characters import facts
from characters.selectors import party, secrets


class PartyGearPage(CampaignPage):
    template_name = "gear/party.html"
    title = "Gear"
    section = "party"
    live = True

    def context(self) -> dict[str, Any]:
        viewer = self.viewer
        outfits.must_be_switched_on(viewer)
        return {
            "running": outfits.session_is_running(viewer),
            "members": [
                (each, party.name_of(viewer, each.id), loads.reckoning(viewer, each))
                for each in loads.in_play(viewer)
            ],
            "categories": loads.pool(viewer),
            "uncounted": loads.uncounted(viewer, None),
        }


class CharacterGearPage(CampaignPage):
    section = "party"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        outfits.must_be_switched_on(self.viewer)
        self.character = facts.all_characters(self.viewer)[
            party.profile(self.viewer, self.kwargs["id"]).id
        ]


class LoadoutPage(CharacterGearPage):
    template_name = "gear/loadout.html"
    live = True

    def context(self) -> dict[str, Any]:
        viewer, character = self.viewer, self.character
        return {
            "title": f"Loadout of {character}",
            "character": character,
            "may_act": viewer.is_gm or secrets.plays(viewer, character.id),
            "reckoning": loads.reckoning(viewer, character),
            "uncounted": loads.uncounted(viewer, character.id),
            "running": outfits.session_is_running(viewer),
            "cash": outfits.cash(viewer, character),
        }


class LoadoutFormPage(CharacterGearPage, CommandPage):
    """A form that starts from the character's loadout, and goes back to it."""

    def context(self) -> dict[str, Any]:
        return {"title": f"{self.title}: {self.character}", "character": self.character}

    def back(self) -> str:
        return self.url("loadout", self.character.id)


class BudgetPage(LoadoutFormPage):
    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.use(GearBudget)

    def initial(self) -> dict[str, Any]:
        loadout = outfits.loadout(self.viewer, self.character)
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
        if not secrets.plays(self.viewer, self.character.id):
            self.viewer.must_be_gm()
        self.use(GearRatings)

    def initial(self) -> dict[str, Any]:
        spread = outfits.loadout(self.viewer, self.character).spread
        rows = [{"name": name, "rating": rating, "pooled": given} for name, rating, given in spread]
        return {"character": self.character.id, "ratings": rows}

    def preview(self, typed: Any) -> dict[str, Any]:
        trial = typed.loadout(self.viewer)
        return {"reckoning": loads.reckoning(self.viewer, typed.character, trial)}
