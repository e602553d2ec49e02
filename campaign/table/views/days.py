from typing import Any

from campaign.core.inputs.forms import Form
from campaign.core.pages.forms import FormPage
from campaign.table.inputs.days import RightDay
from campaign.table.services.days import correct_day


class DayCorrectionPage(FormPage):
    shape = RightDay
    gm_only = True
    section = "journal"
    preview_template = "journal/corrected_day.html"
    title = submit = "Correct the day"
    intro = (
        "For a day that was mistyped. The clock is put right, and all that was recorded since "
        "the slip moves with it and keeps its points."
    )
    if_outdated = "The clock has moved since this page was opened. See what this would do now."

    def confirms(self, form: Form) -> object:
        """Which move is taken for the slip depends on how far today is from the day typed."""
        return self.viewer.campaign.day

    def preview(self, typed: RightDay) -> dict[str, Any]:
        return {"corrected": correct_day(self.viewer, typed.day, preview=True)}

    def save(self, typed: RightDay) -> str:
        corrected = correct_day(self.viewer, typed.day)
        self.say(f"Day {corrected.wrong:,} is now day {corrected.right:,}, with all that followed.")
        return self.url("journal")
