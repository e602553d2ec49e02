from typing import Any

from django.db.models import QuerySet

from campaign.core.inputs import Day, ask
from campaign.core.journal.clock import check_days_in_use, give_up_days
from campaign.core.journal.commands import CLOCK, Command, Scene
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject
from campaign.core.journal.undoing import InWords, reads
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.models import Event, Link
from campaign.rules.limits import DAYS_PER_CLOCK_MOVE
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal

MOVED = Phrase("clock.moved", "The clock moved from day {start} to day {end}")


def _set_clock(viewer: Viewer, _key: str, history: QuerySet[Link]) -> None:
    last = history.last()
    viewer.campaign.day = last.state if last else viewer.campaign.first_day
    viewer.campaign.save(update_fields=["day"])
    if last and last.event.minor:  # the move that gave its day up is void
        Event.objects.filter(id=last.event_id).update(minor=False)


# It can go back, so its chain is in the order of recording alone.
THE_CLOCK = Subject("clock", _set_clock, order=("number",))


@reads(THE_CLOCK)
def _today(viewer: Viewer, _key: str) -> InWords:
    return InWords("The clock", f"day {viewer.campaign.day:,}")


@register
class ClockMove(Command):
    """Move the clock to a day. What those days bring is recorded as its follow-ups."""

    kind = CLOCK
    label = "Move the clock"
    path = "clock"
    template = "journal/clock_fields.html"
    rehearsed = True
    previews_in_public = True

    day: int = ask(Day, label="To day")

    def falls_on(self, viewer: Viewer) -> int:
        return self.day

    def plan(self, scene: Scene) -> Outcome:
        today = scene.viewer.campaign.day
        if self.day == today:
            raise Refusal("already_today", f"Today is day {today} already.")
        if abs(self.day - today) > DAYS_PER_CLOCK_MOVE:
            raise Invalid("day", f"The clock moves at most {DAYS_PER_CLOCK_MOVE:,} days at once.")
        if self.day < today and not scene.event.replaces_id:
            check_days_in_use(scene.viewer, self.day)
        return Outcome(
            summary=MOVED(start=today, end=self.day),
            states=[THE_CLOCK.becomes("", self.day)],
            audience=Audience.EVERYONE,
            result={"from": today, "to": self.day},
        )

    def store(self, scene: Scene, outcome: Outcome) -> None:
        if not scene.event.replaces_id:  # an amendment does this once all of it is recorded
            give_up_days(scene.viewer, self.day)

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        return {"day": viewer.campaign.day + 1}
