"""The forms of what is prepared for an adventure."""

from typing import Any

from campaign.core.inputs import Shape, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.models import Adventure
from campaign.table.inputs.preparations import Preparation, preparations
from campaign.table.selectors import prepared
from campaign.table.services.prepared import bring_prepared, save_prepared


class PreparePage(FormPage):
    shape: type[Preparation]
    gm_only = True
    section = "adventures"
    delete_route = "prepared-delete"
    intro = "It pays nothing, and shows nowhere, until you say that it has happened."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.key = self.kwargs.get("id")
        if self.key:
            thing = prepared.one_prepared(self.viewer, self.key)
            self.shape, self.title = thing.type, f"Edit {thing.name}"
        else:
            self.shape = one(preparations, self.kwargs["noun"])
            self.title = f"New {self.shape.noun}"
        self.fields_template = self.shape.template
        self.preview_template = "journal/worth.html" if self.shape.earns_points else ""

    def current(self) -> dict[str, Any] | None:
        return prepared.one_prepared(self.viewer, self.key).typed if self.key else None

    def preview(self, typed: Preparation) -> dict[str, Any]:
        return {"story": prepared.worth(self.viewer, typed)}

    def save(self, typed: Preparation) -> str:
        self.say(f"Prepared: {save_prepared(self.viewer, typed, self.key)}")
        return typed.adventure.get_absolute_url() if typed.adventure else self.url("adventures")


class Destination(Shape):
    adventure: Adventure = ask(AdventureRef)


class BringPage(FormPage):
    shape = Destination
    gm_only = True
    section = "adventures"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.title = f"Move {prepared.one_prepared(self.viewer, self.kwargs['id'])}"

    def save(self, typed: Destination) -> str:
        bring_prepared(self.viewer, self.kwargs["id"], typed.adventure)
        return typed.adventure.get_absolute_url()
