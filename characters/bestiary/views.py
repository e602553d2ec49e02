from typing import Any

from campaign.core.inputs import Name, Shape, ask
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage, ResourcePage
from campaign.core.selectors import table
from campaign.core.viewer import Viewer
from campaign.rules.alphabet import plain
from campaign.rules.refusals import Invalid
from characters.bestiary import selectors, services
from characters.bestiary.inputs import CreatureFields, Fight, Pasted, Source


class Search(Shape):
    q: str = ask(Name, default="", label="Find a creature")


class BestiaryPage(CampaignPage):
    template_name = "bestiary/creatures.html"
    title = "Bestiary"
    section = "adventures"
    gm_only = True

    def context(self) -> dict[str, Any]:
        search, form = self.filters(Search)
        everything = selectors.creatures(self.viewer).values()
        found = [each for each in everything if plain(search.q) in plain(each.name)]
        return {"page": self.paging(60).of_list(found), "filters": form, "any": bool(everything)}


class CreaturePage(ResourcePage):
    shape, ref, section = CreatureFields, selectors.CreatureRef, "adventures"
    fields_template = "bestiary/fields.html"
    delete_route = "creature-delete"
    open_while_hiding = False

    def save(self, typed: CreatureFields) -> str:
        self.say(f"Saved {services.save_creature(self.viewer, typed, self.key)}.")
        return self.url("creatures")


class AddingPage(FormPage):
    section = "adventures"
    gm_only = True
    submit = "Add to the bestiary"

    def added(self, done: services.Added) -> str:
        self.say(str(done))
        return self.url("creatures")


class PastePage(AddingPage):
    shape = Pasted
    title = "Paste creatures"

    def save(self, typed: Pasted) -> str:
        return self.added(services.paste_creatures(self.viewer, typed.rows))


class FromFightPage(AddingPage):
    shape = Fight
    title = "Save the foes of a fight"

    def save(self, typed: Fight) -> str:
        return self.added(services.save_foes(self.viewer, typed.event))


class CopyPage(AddingPage):
    shape = Source
    title = "Copy creatures from another campaign"
    fields_template = "bestiary/source.html"

    def others(self) -> dict[str, Viewer]:
        run = (each for each in table.viewers_of(self.user) if each.is_gm)
        return {each.campaign.id: each for each in run if each.campaign != self.viewer.campaign}

    def context(self) -> dict[str, Any]:
        return {"others": [each.campaign for each in self.others().values()]}

    def save(self, typed: Source) -> str:
        if typed.campaign not in self.others():
            raise Invalid("campaign", "You run no such campaign.")
        return self.added(services.copy_creatures(self.viewer, self.others()[typed.campaign]))
