"""How creatures are typed, pasted and copied in."""

from typing import Any

from rest_framework.exceptions import ValidationError

from campaign.core.inputs import Choice, Count, Name, Note, Shape, ask
from campaign.core.inputs.notes import ask_gm_note
from campaign.models import Community
from campaign.rules.refusals import Invalid
from characters.events.foes import FoeAllianceRef
from characters.rules.hit_points import HitDice, parse_dice
from characters.rules.kinds import Kind

MOST_PASTED = 200_000  # characters


class HitDiceText(Name):
    widget = "short"

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        try:
            dice = HitDice(int(text)) if text.isdecimal() else parse_dice(text)
        except ValueError as error:
            raise ValidationError(str(error)) from None
        if dice is None:
            raise ValidationError("Type dice such as 6d8, or just 6 for 6d6.", "invalid")
        return str(dice)


class CreatureFields(Shape):
    name: str = ask(Name)
    hit_dice: str | None = ask(
        HitDiceText, default=None, hint="Such as 6d6. They are rolled for each one that is met."
    )
    hit_points: int | None = ask(Count, default=None, min_value=1, label="Or hit points")
    kind: Kind = ask(Choice, of=Kind, default=Kind.OTHER)
    alliance: Community | None = ask(FoeAllianceRef, default=None, style={"blank": "None"})
    gm_note: str = ask_gm_note()

    def __post_init__(self) -> None:
        if bool(self.hit_dice) == bool(self.hit_points):
            raise Invalid("hit_points", "Give hit dice or hit points: one of the two.")


class Pasted(Shape):
    rows: str = ask(
        Note,
        max_length=MOST_PASTED,
        trim_whitespace=False,
        hint="A row for each, from a spreadsheet or with commas: name, hit dice (6d6) or hit "
        "points (20), kind, alliance, notes. Under a row of headings, the columns may be in any "
        "order.",
        style={"rows": 12, "placeholder": "Glow wolf, 4d6, mutated animal"},
    )


class Source(Shape):
    campaign: str = ask(Name, hint="The id of another campaign that you run.")


class Fight(Shape):
    event: str = ask(Name, hint="The id of a combat or a negotiation.", style={"widget": "hidden"})
