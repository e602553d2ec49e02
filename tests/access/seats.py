from django.utils import timezone

from campaign.core.selectors.table import viewer_for
from campaign.models import Campaign, Role, Seat
from campaign.seats.services import invites
from tests.access import ANYONE, GM, PLAYER, USER, Route, each

seats = each(Seat, "created_at")


def gm_of(campaign):
    return viewer_for(campaign.owner, campaign.id)


def invite(field):
    return lambda campaign: [(getattr(invites.save_invite(gm_of(campaign), Role.PLAYER), field),)]


def party_link(campaign):
    return [(invites.share_party(gm_of(campaign)).code,)]


def deleted(campaign):
    gone = Campaign.objects.create(name="Gone", owner=campaign.owner, deleted_at=timezone.now())
    Seat.objects.create(campaign=gone, user=campaign.owner, role=Role.GM)
    return [(gone.id,)]


ROUTES = {
    "start": Route(USER),
    "campaigns": Route(USER),
    "bring-back": Route(None, USER, deleted),
    "invite": Route(ANYONE, ANYONE, invite("code")),
    "public-party": Route(ANYONE, arguments=party_link),
    "public-pulse": Route(ANYONE, arguments=lambda c: [(*each, "start") for each in party_link(c)]),
    "overlay": Route(ANYONE, arguments=party_link),
    "people": Route(PLAYER),
    "leave": Route(PLAYER, PLAYER),
    "seat-role": Route(GM, GM, seats),
    "unseat": Route(GM, GM, seats),
    "invite-new": Route(GM, GM),
    "invite-code": Route(GM, arguments=invite("id")),
    "invite-revoke": Route(None, GM, invite("id")),
    "party-link": Route(GM, GM),
    "campaign-delete": Route(GM, GM),
    "api-accept-invite": Route(None, USER, invite("code")),
    "api-deleted-campaigns": Route(USER),
    "api-bring-back": Route(None, USER, deleted),
    "api-seats": Route(PLAYER),
    "api-seat": Route(PLAYER, PLAYER, seats),
    "api-invites": Route(GM, GM),
    "api-invite": Route(GM, GM, invite("id")),
    "api-party-link": Route(GM, GM),
}
