"""Who holds what, one artifact, and the forms that add and edit one."""

from typing import Any

from artifacts.inputs import AdviceQuery, ArtifactFields, ArtifactRef, EditedArtifact, NewArtifact
from artifacts.selectors import advice, gifts, holdings, loans
from artifacts.selectors.inventory import inventory
from artifacts.services.artifacts import add_artifact, edit_artifact
from campaign.core.inputs.refs import start_of_edit
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage


class InventoryPage(CampaignPage):
    template_name = "artifacts/inventory.html"
    title = "Artifacts"
    section = "artifacts"
    live = True

    def context(self) -> dict[str, Any]:
        viewer = self.viewer
        return {
            "held": inventory(viewer, all_shared="all" in self.request.GET),
            "mysteries": gifts.open_discoveries(viewer),
            "loans": loans.unsettled(viewer),
        }


class ArtifactPage(CampaignPage):
    template_name = "artifacts/artifact.html"
    section = "artifacts"
    live = True

    def context(self) -> dict[str, Any]:
        viewer = self.viewer
        item = holdings.holding(viewer, self.kwargs["id"])
        page = holdings.history(viewer, item.id, self.paging(10))
        context = {
            "title": item.name,
            "item": item,
            "stories": page.items,
            "cursor": page.cursor,
            "givers": (givers := advice.givers(viewer, item)),
        }
        if givers:
            # The page refreshes itself, and by then the stack may be smaller or in other hands.
            asked, _ = self.filters(AdviceQuery)
            giver = next((each for each in givers if each.id == asked.character), givers[0])
            quantity = min(asked.quantity, item.quantity)
            context["advice"] = advice.advise(viewer, item.id, giver.id, quantity)
        return context


class NewArtifactPage(FormPage):
    gm_only = True
    open_while_hiding = True
    shape = NewArtifact
    fields_template = "artifacts/artifact_fields.html"
    title = "Add loot"
    intro = "The players see it at once: by its appearance alone, unless it is identified."
    section = "artifacts"
    submit = "Add"

    def save(self, typed: NewArtifact) -> str:
        name = holdings.name_of(self.viewer, add_artifact(self.viewer, typed).id)
        self.say(f"Added: {holdings.times(self.viewer, typed.quantity)}{name}")
        return self.url("artifacts")


class EditArtifactPage(FormPage):
    gm_only = True
    shape = EditedArtifact
    fields_template = "artifacts/artifact_fields.html"
    section = "artifacts"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.stack = holdings.holding(self.viewer, self.kwargs["id"])
        self.title = f"Edit {self.stack.name}"

    def frame(self) -> dict[str, Any]:
        added = holdings.last_added(self.viewer, self.stack.id)
        return super().frame() | {
            "several": self.stack.quantity > 1,
            "delete_url": self.url("artifact-delete", added),
        }

    def current(self) -> dict[str, Any]:
        return start_of_edit(self.viewer, ArtifactFields, ArtifactRef, self.stack.id)

    def save(self, typed: EditedArtifact) -> str:
        return edit_artifact(self.viewer, typed, self.stack.id).get_absolute_url()
