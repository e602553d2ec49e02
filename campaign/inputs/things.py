"""How the campaign app's things are typed in."""

from collections.abc import Sequence

from campaign.inputs import Count, Day, Flag, Many, Name, Nested, Note, Numeral, Shape, ask
from campaign.inputs.house_rules import ChosenRules
from campaign.inputs.refs import CommunityRef
from campaign.models import Community


class CampaignName(Shape):
    name: str = ask(Name)


class CampaignFields(CampaignName):
    house_rules: ChosenRules = ask(Nested, of=ChosenRules, default=ChosenRules())


class FirstDay(CampaignName):
    day: int = ask(Day, default=1, label="Start day", hint="A campaign counts game days from 1.")


class NewCampaign(FirstDay, CampaignFields):
    pass


class CommunityFields(Shape):
    name: str = ask(Name)
    description: str = ask(Note, default="", hint="The players read this.")
    hidden: bool = ask(Flag, default=False, label="Hidden until the party learns of it")
    hostile_to: Sequence[Community] = ask(
        Many, of=CommunityRef, default=(), hint="Hostility is mutual.", style={"more": True}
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


class AdventureFields(Shape):
    name: str = ask(Name)
    patron: Community | None = ask(
        CommunityRef,
        default=None,
        hint="Who hired the party, and so hears of its deeds.",
        style={"blank": "Nobody"},
    )
