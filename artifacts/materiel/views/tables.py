"""Reading and replacing the tables."""

from typing import Any

from artifacts.materiel import selectors, services
from artifacts.materiel.inputs import TableRows
from artifacts.materiel.rules.tables import TABLES
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one


class TablesPage(CampaignPage):
    template_name = "materiel/tables.html"
    title = "Materiel tables"
    section = "caches"
    gm_only = True
    open_while_hiding = True

    def context(self) -> dict[str, Any]:
        return {"tables": selectors.tables(self.viewer).values()}


class TablePage(FormPage):
    template_name = "materiel/table.html"
    section = "caches"
    gm_only = True
    open_while_hiding = True
    shape = TableRows

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.published = one(TABLES, self.kwargs["id"])
        self.title = self.published.name

    def context(self) -> dict[str, Any]:
        return {"published": self.published}

    def current(self) -> dict[str, Any]:
        return {"rows": selectors.tables(self.viewer)[self.published.key].text}

    def save(self, typed: TableRows) -> str:
        services.replace_table(self.viewer, self.published.key, typed.rows)
        self.say(f"Saved: {self.published.name}.")
        return self.url("materiel-tables")
