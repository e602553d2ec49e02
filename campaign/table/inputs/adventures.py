"""How an adventure is typed in."""

from campaign.core.inputs import Name, Shape, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.models import Community


class AdventureFields(Shape):
    name: str = ask(Name)
    patron: Community | None = ask(
        CommunityRef,
        default=None,
        hint="Who hired the party, and so hears of its deeds.",
        style={"blank": "Nobody"},
    )
