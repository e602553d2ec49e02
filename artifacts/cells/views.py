"""The form of what an artifact takes, which starts from what it takes now."""

from typing import Any

from artifacts.cells import selectors
from artifacts.cells.events import SetNeeds
from campaign.core.pages.recording import CommandPage


class NeedsPage(CommandPage):
    intro = SetNeeds.__doc__ or ""
    preview_template = ""
    submit = "Save"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.use(SetNeeds)
        self.needs = selectors.power(self.viewer, self.kwargs["id"]).needs

    def initial(self) -> dict[str, Any]:
        return self.needs.as_json() | {"artifact": self.kwargs["id"]}

    def save(self, typed: Any) -> str:
        super().save(typed)
        return self.url("artifact", self.kwargs["id"])
