"""Deleting a campaign, bringing it back, and at last purging it."""

from django.db import transaction
from django.utils import timezone

from campaign.accounts.models import User
from campaign.core.changes.reading import forget_before
from campaign.core.selectors import one
from campaign.models import Campaign, Invite, KeptAnswer
from campaign.seats import selectors
from campaign.seats.rules import DELETED_CAMPAIGN_LASTS, KEPT_ANSWER_LASTS, LOG_ENTRY_LASTS


def bring_back(user: User, campaign_id: str) -> Campaign:
    campaign = one(selectors.deleted_campaigns(user), campaign_id)
    campaign.deleted_at = None
    campaign.save(update_fields=["deleted_at"])
    return campaign


def purge() -> None:
    """Remove for good whatever has had its time."""
    now = timezone.now()
    overdue = Campaign.objects.filter(deleted_at__lte=now - DELETED_CAMPAIGN_LASTS)
    for campaign_id in list(overdue.values_list("id", flat=True)):
        with transaction.atomic():  # one at a time, so that no other table waits long
            if campaign := overdue.select_for_update().filter(id=campaign_id).first():
                campaign.delete()
    KeptAnswer.objects.filter(created_at__lte=now - KEPT_ANSWER_LASTS).delete()
    forget_before(now - LOG_ENTRY_LASTS)
    Invite.objects.filter(expires_at__lte=now).delete()
