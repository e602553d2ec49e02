"""Editing and deleting a deed that waits for its adventure's close."""

from typing import Any

from campaign.core.inputs.forms import Form
from campaign.core.inputs.shapes import Nothing
from campaign.core.journal import drafts, recording
from campaign.core.journal.commands import Command
from campaign.core.journal.planning import Receipt
from campaign.core.journal.registry import kinds
from campaign.core.pages.forms import FormPage
from campaign.core.pages.recording import CommandPage
from campaign.core.stories.selectors import as_recorded, story
from campaign.core.stories.telling import story_of


class DraftPage(CommandPage):
    template_name = "journal/draft.html"
    gm_only = True
    section = "adventures"
    submit = "Save the draft"

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.draft = story(self.viewer, self.kwargs["id"])
        self.title = f"Edit: {self.draft.summary}"
        self.use(kinds[self.draft.kind])

    def current(self) -> dict[str, Any]:
        return self.shape.reopened(self.viewer, as_recorded(self.viewer, self.kwargs["id"])[1])

    def context(self) -> dict[str, Any]:
        return {"draft": self.draft}

    def foreseen(self, typed: Command) -> Receipt:
        return recording.preview(self.viewer, typed, draft=self.kwargs["id"])

    def save(self, typed: Command) -> str:
        saved = story_of(self.viewer, drafts.edit_draft(self.viewer, self.kwargs["id"], typed))
        return (saved.adventure or saved).get_absolute_url()


class DiscardPage(FormPage):
    shape = Nothing
    gm_only = True
    open_while_hiding = True
    section = "adventures"
    submit = "Delete the draft"
    intro = "The players have not seen it, and it will leave no trace."

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.draft = story(self.viewer, self.kwargs["id"])
        self.title = f"Delete: {self.draft.summary}"

    def confirms(self, form: Form) -> object:
        return story(self.viewer, self.kwargs["id"]).shown

    def save(self, typed: Nothing) -> str:
        drafts.discard_draft(self.viewer, self.kwargs["id"])
        return (self.draft.adventure or self.draft).get_absolute_url()
