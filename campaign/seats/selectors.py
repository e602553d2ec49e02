"""Invites, party links and deleted campaigns."""

from datetime import datetime

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from campaign.accounts.models import User
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Invite
from campaign.seats.models import PartyLink
from campaign.seats.rules import DELETED_CAMPAIGN_LASTS


def _open_invites() -> QuerySet[Invite]:
    return Invite.objects.filter(expires_at__gt=timezone.now(), campaign__deleted_at=None)


def invites(viewer: Viewer) -> dict[str, Invite]:
    """An invite is a key to the campaign, so it is as secret as anything in it."""
    if not viewer.sees_secrets:
        return {}
    return {each.id: each for each in _open_invites().filter(campaign=viewer.campaign)}


def invite(code: str) -> Invite:
    try:
        return _open_invites().select_related("campaign__owner").get(code=code)
    except Invite.DoesNotExist:
        raise Http404("This invite has expired, or was used or revoked.") from None


def party_link(viewer: Viewer) -> PartyLink | None:
    viewer.must_be_gm()
    return PartyLink.objects.filter(campaign=viewer.campaign).first()


def onlooker(code: str) -> Viewer:
    """Whoever has a party link sees what a player with no character would."""
    links = PartyLink.objects.filter(campaign__deleted_at=None).select_related("campaign")
    try:
        return Viewer(links.get(code=code).campaign)
    except PartyLink.DoesNotExist:
        raise Http404("This link has been switched off.") from None


def deleted_campaigns(user: User) -> dict[str, Campaign]:
    """Those that their owner can still bring back."""
    since = timezone.now() - DELETED_CAMPAIGN_LASTS
    rows = Campaign.objects.filter(owner=user, deleted_at__gt=since).order_by("-deleted_at")
    return {each.id: each for each in rows}


def purge_time(campaign: Campaign) -> datetime:
    return (campaign.deleted_at or timezone.now()) + DELETED_CAMPAIGN_LASTS
