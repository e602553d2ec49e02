from campaign.core.inputs import Count, Shape, ask
from campaign.core.journal import recording
from campaign.core.pages.forms import FormPage
from campaign.core.stories.telling import story_of
from campaign.rules.limits import DAYS_PER_CLOCK_MOVE, LAST_DAY
from campaign.rules.refusals import Invalid
from campaign.table.events import ClockMove


class Days(Shape):
    days: int = ask(Count, min_value=1, max_value=DAYS_PER_CLOCK_MOVE)


class DaysPassPage(FormPage):
    """From whatever day it is by then, so that three taps of +1 are three days."""

    shape = Days
    gm_only = open_while_hiding = True
    title = "Days pass"
    submit = "Move the clock"

    def save(self, typed: Days) -> str:
        day = self.viewer.campaign.day + typed.days
        if day > LAST_DAY:
            raise Invalid("days", f"The clock stops at day {LAST_DAY:,}.")
        moved = story_of(self.viewer, recording.record(self.viewer, ClockMove(day=day)))
        self.say("\n".join(moved.in_brief()))
        return moved.get_absolute_url()
