"""The form of any kind of event, with its live preview."""

from typing import Any

from django.http import Http404

from campaign.core.journal import recording
from campaign.core.journal.commands import Command
from campaign.core.journal.planning import Receipt
from campaign.core.journal.registry import kinds
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.core.stories.stories import may_hear, story_of
from campaign.models import Adventure, EventState


class CommandPage(FormPage):
    shape: type[Command]
    preview_template = "journal/outcome.html"
    submit = "Record"
    adventure: Adventure | None = None

    def use(self, kind: type[Command]) -> None:
        """Make this the form of a kind. Call it from `fetch_and_authorise`."""
        if not kind.enabled(self.viewer.campaign.house_rules):
            raise Http404("This is switched off in the house rules.")
        if not kind.open_to_players():
            self.viewer.must_be_gm()
        self.shape, self.fields_template = kind, kind.template
        self.title = self.title or kind.label

    def initial(self) -> dict[str, Any]:
        return self.shape.suggest(self.viewer, self.adventure)

    def preview(self, typed: Command) -> dict[str, Any]:
        return {"story": story_of(self.viewer, recording.preview(self.viewer, typed))}

    def save(self, typed: Command) -> str:
        return self.report(recording.record(self.viewer, typed))

    def report(self, receipt: Receipt) -> str:
        """Say what happened on whichever page comes next. By default that is the event's."""
        story = story_of(self.viewer, receipt)
        if self.viewer.hiding and not may_hear(self.viewer, receipt):
            self.say("Recorded. It is a secret, so it is not shown.")
            return self.url("journal")
        if receipt.event.state == EventState.DRAFT:
            self.say(f"Added: {story.summary}")
        elif self.back() or self.adventure:
            self.say("\n".join(story.in_brief()))
        return receipt.event.get_absolute_url()


class RecordPage(CommandPage):
    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        by_path = {kind.path: kind for kind in kinds.values() if kind.path}
        self.use(one(by_path, self.kwargs["path"]))
        self.intro = self.shape.__doc__ or ""
