"""What the GM did last time, so that a form can start from it."""

from collections.abc import Collection
from datetime import datetime
from typing import TYPE_CHECKING, cast

from django.utils import timezone

from campaign.core.journal import facts as journal
from campaign.core.journal.planning import command_of
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.viewer import Viewer, per_viewer
from campaign.models import Event, EventState
from characters import facts
from characters.nights import facts as nights
from characters.selectors.party import members, profiles

if TYPE_CHECKING:
    from characters.events.encounters import Combat, Negotiation
    from characters.events.foes import Opponent

ENCOUNTERS_REMEMBERED = 8  # the bestiary keeps the rest
LARGEST_PARTY = 12  # with more in play, it is an open table, where nobody is assumed to be here


@per_viewer
def _recent(viewer: Viewer) -> list[tuple[Event, "Combat | Negotiation"]]:
    events = journal.events(viewer).filter(kind__in=("combat", "negotiation"))
    recent = events.exclude(state=EventState.VOID).order_by("-day", "-number")
    read = recent.only("kind", "state", "day", "adventure", "input", "gm_note", "recorded_at")
    return [
        (each, cast("Combat | Negotiation", command_of(viewer, each)))
        for each in read[:ENCOUNTERS_REMEMBERED]
    ]


def _in_the_open(viewer: Viewer) -> list[tuple[Event, "Combat | Negotiation"]]:
    """Recent encounters, less the planned and the secret. Hiding secrets changes none of it."""
    planned = {key for key, each in adventures(viewer.with_secrets).items() if each.planned}
    return [
        (event, deed)
        for event, deed in _recent(viewer.with_secrets)
        if event.adventure_id not in planned and not _is_a_secret_errand(deed)
    ]


def _is_a_secret_errand(deed: "Combat | Negotiation") -> bool:
    hushed = deed.communities and all(each.hidden or each.cryptic for each in deed.communities)
    return bool(hushed and not deed.credit_own) or all(each.hidden for each in deed.participants)


def recent_foes(viewer: Viewer) -> list["Opponent"]:
    """Those with a name, the latest first."""
    return [foe for _, each in _recent(viewer) for foe in each.foes if foe.name]


def here_tonight(viewer: Viewer, adventure: KnownAdventure | None) -> list[str]:
    """Who a form starts with: those ticked tonight, or in a small campaign, last time's party."""
    party = [key for key, each in members(viewer).items() if each.active and not each.hidden]
    small = len(party) <= LARGEST_PARTY
    ticked, when, tonight = _last_ticked(viewer, adventure)
    if not (small or tonight or (adventure and adventure.planned)):
        return []
    rows, dying = facts.all_characters(viewer), _marked_dead(viewer)
    newcomers = {key for key in party if small and (when is None or rows[key].appeared_at > when)}
    here = [
        key
        for key, each in profiles(viewer).items()
        if each.active and key not in dying and (key in ticked or key in newcomers)
    ]
    return here or ([key for key in party if key not in dying] if small and not tonight else [])


def _last_ticked(
    viewer: Viewer, adventure: KnownAdventure | None
) -> tuple[Collection[str], datetime | None, bool]:
    """Who, when, and whether that was tonight. With no roll call, the last encounter is one."""
    running = nights.tonights(viewer)
    if night := running.get(adventure.id if adventure else next(reversed(running), "")):
        return night.present, night.ticked_at, True
    recent, night = _in_the_open(viewer), nights.last_night(viewer)
    # One between adventures is more likely someone's own affair than the party's.
    for event, last in ([each for each in recent if each[0].adventure_id] or recent)[:1]:
        ours = adventure is None or event.adventure_id == adventure.id
        tonight = ours and timezone.now() - event.recorded_at < nights.ONE_EVENING
        if tonight or not night or event.recorded_at - night.ticked_at > nights.ONE_EVENING:
            return {each.id for each in last.participants}, event.recorded_at, tonight
    return (night.present, night.ticked_at, False) if night else ((), None, False)


def _marked_dead(viewer: Viewer) -> set[str]:
    """By a draft, so that they stay active until it is announced."""
    fights = (
        cast("Combat", each)
        for event, each in _in_the_open(viewer)
        if (event.kind, event.state) == ("combat", EventState.DRAFT)
    )
    return {who.id for fight in fights if fight.mark_dead for who in fight.fallen}
