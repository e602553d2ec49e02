"""How an adventure is typed in."""

from campaign.core.inputs import Flag, Name, Shape, ask
from campaign.core.inputs.notes import ask_gm_note
from campaign.core.inputs.refs import AdventureRef, CommunityRef
from campaign.models import Community


class AdventureFields(Shape):
    name: str = ask(Name)
    patron: Community | None = ask(
        CommunityRef,
        default=None,
        hint="Who hired the party, and so hears of its deeds.",
        style={"blank": "Nobody"},
    )
    planned: bool = ask(
        Flag,
        default=False,
        label="Only planned: the players learn nothing of it until you start it",
    )
    gm_note: str = ask_gm_note()


class AdventureFilter(Shape):
    adventure: str | None = ask(AdventureRef, as_id=True, default=None)
