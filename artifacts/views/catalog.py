"""The catalog, and the form for a GM's own entry."""

from typing import Any

from artifacts.inputs import EntryFields, Search
from artifacts.rules.catalog import CREDIT, CatalogEntry
from artifacts.selectors import catalog
from artifacts.services.artifacts import save_entry
from campaign.core.inputs.shapes import as_typed
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage


class CatalogPage(CampaignPage):
    template_name = "artifacts/catalog.html"
    title = "Catalog"
    section = "artifacts"

    def context(self) -> dict[str, Any]:
        asked, form = self.filters(Search)
        return {"form": form, "entries": catalog.search(self.viewer, asked.q), "credit": CREDIT}


class EntryPage(FormPage):
    gm_only = True
    shape = EntryFields
    title = "Your own catalog entry"
    intro = "Artifacts copy their figures from it when they are made."
    section = "artifacts"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.entry()

    def entry(self) -> CatalogEntry | None:
        return catalog.own_entry(self.viewer, self.kwargs["id"]) if "id" in self.kwargs else None

    def current(self) -> dict[str, Any] | None:
        entry = self.entry()
        return as_typed(EntryFields, entry) if entry else None

    def save(self, typed: EntryFields) -> str:
        saved = save_entry(self.viewer, typed, self.kwargs.get("id"))
        return f"{self.url('catalog')}#{saved.id}"
