"""How a campaign is typed in."""

from campaign.core.inputs import Day, Name, Nested, Shape, ask
from campaign.table.inputs.house_rules import ChosenRules


class CampaignName(Shape):
    name: str = ask(Name)


class CampaignFields(CampaignName):
    house_rules: ChosenRules = ask(Nested, of=ChosenRules, default=ChosenRules())


class FirstDay(CampaignName):
    day: int = ask(Day, default=1, label="Start day", hint="A campaign counts game days from 1.")


class NewCampaign(FirstDay, CampaignFields):
    pass
