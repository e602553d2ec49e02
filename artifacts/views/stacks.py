"""Who holds what, one artifact, and the forms that add and edit one."""

from typing import Any

from artifacts.inputs import AdviceQuery, ArtifactFields, EditedArtifact, NewArtifact
from artifacts.selectors import advice, gifts, holdings, loans, purses
from artifacts.services.artifacts import add_artifact, edit_artifact
from campaign.core.inputs.shapes import as_typed
from campaign.core.journal import facts as journal
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.core.stories.telling import stories
from characters.selectors import party


class InventoryPage(CampaignPage):
    template_name = "artifacts/inventory.html"
    title = "Artifacts"
    section = "artifacts"
    live = True

    def context(self) -> dict[str, Any]:
        viewer = self.viewer
        held, domars = holdings.held(viewer), purses.purses(viewer)
        everyone = [
            (profile, [each for each in held if each.holder == key], domars.get(key))
            for key, profile in party.profiles(viewer).items()
        ]
        return {
            "shared": holdings.held_by(viewer, None),
            "domars": domars[None],
            "holders": [(who, items, purse) for who, items, purse in everyone if items or purse],
            "mysteries": gifts.open_discoveries(viewer),
            "loans": loans.unsettled(viewer),
        }


class ArtifactPage(CampaignPage):
    template_name = "artifacts/artifact.html"
    section = "artifacts"
    live = True

    def context(self) -> dict[str, Any]:
        viewer = self.viewer
        stack = one(holdings.stacks(viewer), self.kwargs["id"])
        item = holdings.holding(viewer, stack)
        page = self.paging(10).newest_first(holdings.history(viewer, stack), journal.EVENT_ORDER)
        context = {
            "title": item.label,
            "item": item,
            "artifact": item.known,
            "may_handle": holdings.may_handle(viewer, stack),
            "stories": stories(viewer, page.items),
            "cursor": page.cursor,
            "givers": (givers := advice.givers(viewer, stack)),
        }
        if givers:
            # The page refreshes itself, and by then the stack may be smaller or in other hands.
            asked, _ = self.filters(AdviceQuery)
            giver = next((each for each in givers if each.id == asked.character), givers[0])
            quantity = min(asked.quantity, stack.quantity)
            context["advice"] = advice.advise(viewer, stack, giver.id, quantity)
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
        stack = add_artifact(self.viewer, typed)
        count = holdings.times(self.viewer, stack.quantity)
        self.say(f"Added: {count}{holdings.label(self.viewer, stack)}")
        return self.url("artifacts")


class EditArtifactPage(FormPage):
    gm_only = True
    shape = EditedArtifact
    fields_template = "artifacts/artifact_fields.html"
    section = "artifacts"
    delete_route = "artifact-delete"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.stack = one(holdings.stacks(self.viewer), self.kwargs["id"])
        self.title = f"Edit {self.stack.name}"

    def current(self) -> dict[str, Any]:
        return as_typed(ArtifactFields, one(holdings.stacks(self.viewer), self.stack.id))

    def save(self, typed: EditedArtifact) -> str:
        return edit_artifact(self.viewer, typed, self.stack).get_absolute_url()
