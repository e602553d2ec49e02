"""The form of any kind of event, with its live preview."""

from typing import Any

from django.http import Http404
from rest_framework.exceptions import ValidationError

from campaign.core.confirming import Outdated
from campaign.core.inputs.errors import Errors
from campaign.core.inputs.forms import Form
from campaign.core.journal import recording
from campaign.core.journal.commands import Command
from campaign.core.journal.planning import Receipt
from campaign.core.journal.registry import kinds
from campaign.core.pages.conflicts import Conflict
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.stories.telling import may_hear, story_of
from campaign.models import EventState
from campaign.rules.refusals import Invalid, Refusal


class CommandPage(FormPage):
    shape: type[Command]
    preview_template = "journal/preview.html"
    submit = "Record"
    followed = ""  # where what it recorded has led

    @property
    def adventure(self) -> KnownAdventure | None:
        """The one whose screen this is."""
        return None

    def use(self, kind: type[Command]) -> None:
        """Make this the form of a kind. Call it from `fetch_and_authorise`."""
        if not kind.enabled(self.viewer.campaign.house_rules):
            raise Http404("This is switched off in the house rules.")
        if not kind.open_to_players():
            self.viewer.must_be_gm()
        self.shape, self.fields_template = kind, kind.template
        self.title, self.if_outdated = self.title or kind.label, kind.if_outdated

    def initial(self) -> dict[str, Any]:
        return self.shape.suggest(self.viewer, self.adventure)

    def confirms(self, form: Form) -> object:
        return self.shape.confirms(self.viewer, form.data)

    def preview(self, typed: Command) -> dict[str, Any]:
        if self.viewer.hiding and not typed.previews_in_public:
            return {}
        receipt = self.foreseen(typed)
        heard = not self.viewer.hiding or may_hear(self.viewer, receipt)
        return {"story": story_of(self.viewer, receipt)} if heard else {}

    def foreseen(self, typed: Command) -> Receipt:
        return recording.preview(self.viewer, typed)

    def errors(self, error: ValidationError | Invalid | Refusal) -> Errors:
        from_the_rules = not isinstance(error, ValidationError | Conflict | Outdated)
        if from_the_rules and self.viewer.hiding and not self.shape.previews_in_public:
            return {"": ["This was refused. Show secrets to read why."]}
        return super().errors(error)

    def save(self, typed: Command) -> str:
        receipt = recording.record(self.viewer, typed)
        self.followed = typed.leads_back(self.back(), receipt.event.result)
        return self.report(receipt)

    def back(self) -> str:
        return self.followed or super().back()

    def report(self, receipt: Receipt) -> str:
        """Say what happened on whichever page comes next. By default that is the event's."""
        story = story_of(self.viewer, receipt)
        if self.viewer.hiding and not may_hear(self.viewer, receipt):
            self.say("Recorded. It is a secret, so it is not shown.")
            return self.url("journal")
        if story.state == EventState.DRAFT:
            self.say(f"Added: {story.summary}")
        elif self.back() or self.adventure:
            self.say("\n".join(story.in_brief()))
        return story.get_absolute_url()


class RecordPage(CommandPage):
    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        by_path = {kind.path: kind for kind in kinds.values() if kind.path}
        self.use(one(by_path, self.kwargs["path"]))
        self.intro = self.shape.__doc__ or ""
