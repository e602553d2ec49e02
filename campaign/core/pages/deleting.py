from collections.abc import Callable, Mapping
from typing import Any

from django.urls import URLPattern, path

from campaign.core.inputs.shapes import Nothing
from campaign.core.locking import rehearsal
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Refusal


class DeletePage(FormPage):
    """For a thing that was added by mistake. Its route gives the selector and the service."""

    gm_only = True
    shape = Nothing
    submit = "Delete it"
    template_name = "forms/delete.html"
    noun = ""
    among: Callable[[Viewer], Mapping[str, Any]] | None = None
    service: Callable[[Viewer, str], None] | None = None

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        assert self.among
        self.thing = one(self.among(self.viewer), self.kwargs["id"])
        self.title = f"Delete {self.thing.name}"

    def context(self) -> dict[str, Any]:
        assert self.service
        context = {"back": self.url(f"{self.noun}-edit", self.thing.id)}
        try:
            with rehearsal(self.viewer):
                self.service(self.viewer, self.thing.id)
        except Refusal as refusal:
            context["refusal"] = refusal.detail
        return context

    def save(self, typed: Nothing) -> str:
        assert self.service
        self.service(self.viewer, self.thing.id)
        self.say(f"Deleted {self.thing.name}.")
        return self.url(self.section)


def delete_route(
    prefix: str,
    noun: str,
    among: Callable[[Viewer], Mapping[str, Any]],
    service: Callable[[Viewer, str], None],
    *,
    section: str,
) -> URLPattern:
    view = DeletePage.as_view(noun=noun, among=among, service=service, section=section)
    return path(f"{prefix}/<slug:id>/delete/", view, name=f"{noun}-delete")
