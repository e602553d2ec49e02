from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from campaign.accounts.models import User
from campaign.core import signals
from campaign.core.journal.recording import record
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Role, Seat
from campaign.table.events import HouseRuleChange
from campaign.table.inputs.campaigns import CampaignFields, NewCampaign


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
    signals.campaign_created.send(Campaign, viewer=viewer)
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


def must_own(viewer: Viewer) -> None:
    if not viewer.is_owner:
        raise PermissionDenied("Only a campaign's owner may delete it.")


def delete_campaign(viewer: Viewer) -> None:
    with locked(viewer):
        must_own(viewer)
        viewer.campaign.deleted_at = timezone.now()
        viewer.campaign.save(update_fields=["deleted_at"])
