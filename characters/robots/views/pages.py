"""The list of designs and robots, and a robot's sheet."""

from typing import Any

from campaign.core.inputs import Name, ask
from campaign.core.inputs.shapes import Nothing
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.core.selectors.paging import Paging
from campaign.core.stories.selectors import journal_page
from characters.robots import selectors, services
from characters.robots.inputs import Upkeep
from characters.robots.rules.designs import STOCK

RECENT_EVENTS = 6


class DesignsPage(CampaignPage):
    template_name = "robots/designs.html"
    title = "Robots"
    section = "party"
    live = True

    def context(self) -> dict[str, Any]:
        return {
            "designs": selectors.designs(self.viewer).values(),
            "sheets": selectors.sheets(self.viewer).values(),
            "stock": STOCK.values(),
        }


class DeleteDesignPage(FormPage):
    shape = Nothing
    section = "party"
    submit = "Delete the design"
    intro = "This cannot be undone."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = f"Delete {one(selectors.designs(self.viewer), self.kwargs['id'])}?"

    def save(self, typed: Nothing) -> str:
        services.delete_design(self.viewer, self.kwargs["id"])
        return self.url("robot-designs")


class SheetForm(Upkeep):
    sooner: str = ask(Name, default="")  # the function whose arrow was pressed


class SheetPage(FormPage):
    template_name = "robots/sheet.html"
    shape = SheetForm
    section = "party"
    live = True

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = self.sheet().name

    def sheet(self) -> selectors.Sheet:
        return one(selectors.sheets(self.viewer), self.kwargs["id"])

    def initial(self) -> dict[str, Any]:
        return {"upkeep": self.sheet().upkeep}

    def context(self) -> dict[str, Any]:
        recent = journal_page(self.viewer, Paging(size=RECENT_EVENTS), character=self.kwargs["id"])
        return {"sheet": self.sheet(), "recent": recent.items}

    def save(self, typed: SheetForm) -> str:
        sheet = self.sheet()
        if typed.sooner:
            services.lose_sooner(self.viewer, sheet.id, typed.sooner)
        else:
            order = sheet.orders()["order"]
            services.give_orders(self.viewer, sheet.id, order=order, upkeep=typed.upkeep)
        return self.request.path
