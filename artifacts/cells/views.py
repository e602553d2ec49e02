"""The form of what an artifact takes, which starts from what it takes now."""

from typing import Any

from artifacts.cells import selectors, traits
from artifacts.cells.events import SetNeeds
from campaign.core.pages.recording import CommandPage


class NeedsPage(CommandPage):
    intro = SetNeeds.__doc__ or ""
    preview_template = ""
    submit = "Save"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.use(SetNeeds)
        self.stack = selectors.known_stack(self.viewer, self.kwargs["id"])

    def initial(self) -> dict[str, Any]:
        return traits.needs_of(self.stack).as_json() | {"artifact": self.stack.id}

    def save(self, typed: Any) -> str:
        super().save(typed)
        return self.stack.get_absolute_url()
