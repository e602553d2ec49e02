from typing import Any

from campaign.core.inputs.shapes import as_typed
from campaign.core.pages.forms import FormPage
from characters.inputs import Origin
from characters.selectors import party
from characters.selectors.starts import start_of
from characters.services.origins import correct_origin, preview_origin


class OriginPage(FormPage):
    shape = Origin
    gm_only = True
    section = "party"
    fields_template = "characters/origin_fields.html"
    preview_template = "characters/origin_preview.html"
    submit = "Correct their start"
    intro = (
        "For a slip in how they were added. It counts as if it had always been so, and the journal "
        "says nothing of it. For something that happened in play, use their Membership tab."
    )

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.character = party.profile(self.viewer, self.kwargs["id"])
        self.title = f"How {self.character} started"

    def current(self) -> dict[str, Any]:
        return as_typed(Origin, start_of(self.viewer, self.character.id))

    def preview(self, typed: Origin) -> dict[str, Any]:
        return {"correction": preview_origin(self.viewer, self.character.id, typed)}

    def save(self, typed: Origin) -> str:
        deeds = correct_origin(self.viewer, self.character.id, typed).deeds
        kept = [f"Still as announced: {each.summary} (day {each.day})" for each in deeds[:8]]
        self.say("\n".join([f"Corrected how {self.character} started.", *kept]))
        return self.character.get_absolute_url()
