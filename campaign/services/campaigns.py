from django.db import transaction

from campaign import hooks
from campaign.accounts.models import User
from campaign.events import HouseRuleChange
from campaign.inputs.things import CampaignFields, NewCampaign
from campaign.journal.recording import record
from campaign.locking import locked
from campaign.models import Campaign, Role, Seat
from campaign.services import versions
from campaign.viewer import Viewer


@transaction.atomic
def create_campaign(user: User, new: NewCampaign) -> Viewer:
    """Its creator is its owner and its GM."""
    rules = new.house_rules.chosen()
    campaign = Campaign.objects.create(
        name=new.name,
        owner=user,
        first_day=new.day,
        day=new.day,
        first_rules=rules,
        chosen_rules=rules,
    )
    viewer = Viewer.of(Seat.objects.create(campaign=campaign, user=user, role=Role.GM))
    hooks.campaign_created(viewer)
    viewer.forget()
    return viewer


def edit_campaign(viewer: Viewer, typed: CampaignFields) -> None:
    """A change of house rules goes into the journal."""
    viewer.must_be_gm()
    with locked(viewer):
        viewer.campaign.name = typed.name
        viewer.campaign.save(update_fields=["name"])
        change = HouseRuleChange(house_rules=typed.house_rules)
        if change.differences(viewer):
            record(viewer, change)
        versions.tell_everyone(viewer)
