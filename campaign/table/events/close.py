from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from campaign.core.inputs import Day, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.core.journal import facts as journal
from campaign.core.journal.commands import Command, Scene, ask_todays_rules
from campaign.core.journal.drafts import post_drafts
from campaign.core.journal.planning import CLOSE, Blocked, closes_of, drafts_of
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.models import Adventure, EventState, Link
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Refusal

CLOSED = Phrase("close.closed", "The end of {adventure:adventure}")


def _mark_closed(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    Adventure.objects.filter(id=key).update(closed_day=history.values_list("day", flat=True).last())


ADVENTURE = Subject("adventure", _mark_closed)


# Each announcement and the close are one chain, so that no void leaves drafts in what is closed.
ANNOUNCED = Subject("announced")


class PostingDrafts(Command):
    """What a close and an announcement of the deeds so far have in common."""

    template = "journal/close_fields.html"
    rehearsed = True
    previews_in_public = True
    if_outdated = "The deeds have changed since you opened this page, so nothing was announced."

    adventure: Adventure = ask(AdventureRef, style={"widget": "hidden"})
    todays_rules: bool = ask_todays_rules()

    def must_be_under_way(self) -> None:
        if self.adventure.closed:
            raise Refusal(
                "already_closed", f"{self.adventure} is closed. Void its close to reopen."
            )
        if self.adventure.planned:
            raise Refusal("not_started", "The adventure is only planned. Start it first.")

    @classmethod
    def confirms(cls, viewer: Viewer, typed: Mapping[str, Any]) -> object:
        waiting = journal.events(viewer).filter(
            adventure=typed.get("adventure", ""), state=EventState.DRAFT
        )
        return [deed.shown for deed in stories(viewer, list(waiting.order_by("number")))]

    @classmethod
    def reopened(cls, viewer: Viewer, stored: dict[str, Any]) -> dict[str, Any]:
        return stored | {"todays_rules": False}


@register
class Close(PostingDrafts):
    """Close an adventure: its drafts are worked out afresh and announced together."""

    kind = CLOSE
    label = "Close an adventure"
    path = "closes"

    day: int | None = ask(
        Day,
        default=None,
        label="Closing day",
        hint="If left empty: today, or the day on which it was first closed if no deed is later.",
    )

    def falls_on(self, viewer: Viewer) -> int:
        first = closes_of(self.adventure).first()
        if first and not self.day:
            days = drafts_of(self.adventure).values_list("day", flat=True)
            return min(max([first.day, *days]), viewer.campaign.day)
        return super().falls_on(viewer)

    def plan(self, scene: Scene) -> Outcome:
        self.must_be_under_way()
        if later := list(drafts_of(self.adventure).filter(day__gt=scene.day)):
            words = f"It cannot close on day {scene.day}, before {{}}. Give a later day."
            raise Blocked("before_its_deeds", words, scene.viewer, later)
        scene.event.adventure = self.adventure
        return Outcome(
            summary=CLOSED(adventure=self.adventure.id),
            states=[each.becomes(self.adventure.id) for each in (ADVENTURE, ANNOUNCED)],
            audience=Audience.EVERYONE,
        )

    def store(self, scene: Scene, outcome: Outcome) -> None:
        post_drafts(scene, drafts_of(self.adventure), todays_rules=self.todays_rules)
