"""How communities and bases are typed in."""

from collections.abc import Sequence

from campaign.core.inputs import Choice, Count, Flag, Many, Name, Note, Numeral, Shape, ask
from campaign.core.inputs.notes import ask_gm_note
from campaign.core.inputs.refs import CommunityRef
from campaign.models import Community
from campaign.rules.heraldry import EMBLEMS, Colour


class CommunityFields(Shape):
    name: str = ask(Name)
    description: str = ask(Note, default="", hint="The players read this.")
    gm_note: str = ask_gm_note()
    hidden: bool = ask(Flag, default=False, label="Hidden until the party learns of it")
    colour: Colour | None = ask(
        Choice,
        of=Colour,
        default=None,
        hint="Of its badges, bars and chart lines. Left out, it is kept or chosen for you.",
        style={"widget": "colours"},
    )
    emblem: str | None = ask(
        Choice,
        of={name: name.capitalize() for name in EMBLEMS},
        default=None,
        style={"widget": "emblems"},
    )
    hostile_to: Sequence[Community] = ask(
        Many, of=CommunityRef, default=(), hint="Hostility is mutual.", style={"more": True}
    )
    friendly_to: Sequence[Community] = ask(
        Many,
        of=CommunityRef,
        default=(),
        hint="Friendship is mutual too. It changes no points or rolls.",
        style={"more": True},
    )
    titles: Sequence[str] = ask(
        Many,
        of=Name,
        most=100,
        default=(),
        hint="From Rank 1 up, with commas between. The last one repeats.",
        style={"more": True},
    )
    retired: bool = ask(
        Flag, default=False, label="Retired: no longer offered in forms", style={"more": True}
    )


class BaseFields(Shape):
    community: Community = ask(CommunityRef)
    name: str = ask(Name)
    tech_level: int = ask(Numeral, min_value=1, max_value=7, label="Tech Level", hint="I to VII.")
    facility_bonus: int = ask(
        Count,
        default=0,
        max_value=10,
        hint="Up to +10 to figure out an artifact here, for members whose alliance has that perk.",
        style={"more": True},
    )
    retired: bool = ask(
        Flag, default=False, label="Retired: no longer offered in forms", style={"more": True}
    )
