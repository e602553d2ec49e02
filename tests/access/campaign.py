from campaign.core.journal.registry import kinds
from campaign.models import Adventure, Base, Community, Event, Seat
from tests.access import ANYONE, GM, PLAYER, USER, Route, each

communities = each(Community, "cryptic", "name")
bases = each(Base, "name")
adventures = each(Adventure, "created_at")
events = each(Event, "number", "revision")


def pulses(campaign):
    return [(seat.pulse, "start") for seat in Seat.objects.filter(campaign=campaign)]


def gm_kinds(campaign):
    return [(kind.path,) for kind in kinds.values() if kind.path and not kind.open_to_players()]


ROUTES = {
    "campaign-new": Route(USER, USER),
    "pulse": Route(ANYONE, arguments=pulses),
    "campaign-rename": Route(GM, GM),
    "house-rules": Route(GM, GM),
    "lens": Route(GM, GM),
    "communities": Route(PLAYER),
    "community-new": Route(GM, GM),
    "community": Route(PLAYER, arguments=communities),
    "community-edit": Route(GM, GM, communities),
    "community-delete": Route(GM, GM, communities),
    "base-new": Route(GM, GM),
    "base-edit": Route(GM, GM, bases),
    "base-delete": Route(GM, GM, bases),
    "adventures": Route(PLAYER),
    "adventure-new": Route(GM, GM),
    "adventure": Route(PLAYER, GM, adventures),
    "adventure-edit": Route(GM, GM, adventures),
    "adventure-delete": Route(GM, GM, adventures),
    "close": Route(GM, GM, adventures),
    "journal": Route(PLAYER),
    "event": Route(PLAYER, arguments=events),
    "void": Route(GM, GM, events),
    "amend": Route(GM, GM, events),
    "draft": Route(GM, GM, events),
    "discard": Route(GM, GM, events),
    "day-correction": Route(GM, GM),
    "record": Route(GM, GM, gm_kinds),
    "api-campaigns": Route(USER, USER),
    "api-campaign": Route(PLAYER, GM),
    "api-communities": Route(PLAYER, GM),
    "api-community": Route(PLAYER, GM, communities),
    "api-bases": Route(PLAYER, GM),
    "api-base": Route(PLAYER, GM, bases),
    "api-adventures": Route(PLAYER, GM),
    "api-adventure": Route(PLAYER, GM, adventures),
    "api-close": Route(None, GM, adventures),
    "api-changes": Route(PLAYER),
    "api-events": Route(PLAYER),
    "api-event": Route(PLAYER, GM, events),
    "api-void": Route(None, GM, events),
    "api-day-correction": Route(None, GM),
    "api-amend": Route(None, GM, events),
    **{
        f"api-record-{name}": Route(None, PLAYER if kind.open_to_players() else GM)
        for name, kind in kinds.items()
        if kind.path
    },
}
