"""What the GM did last time, so that a form can start from it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from campaign.core.journal import facts as journal
from campaign.core.journal.planning import command_of
from campaign.core.selectors import places
from campaign.core.viewer import Viewer, per_viewer
from campaign.models import Event, EventState
from characters.rules.foes import FoeGroup
from characters.selectors.party import members

if TYPE_CHECKING:
    from characters.events.encounters import Encounter

ENCOUNTERS_REMEMBERED = 100


@per_viewer
def _recent(viewer: Viewer) -> list[Event]:
    events = journal.events(viewer).filter(kind__in=("combat", "negotiation"))
    recent = events.exclude(state=EventState.VOID).order_by("-day", "-number")
    return list(recent.only("kind", "day", "adventure", "input", "gm_note")[:ENCOUNTERS_REMEMBERED])


def _encounters(viewer: Viewer, events: list[Event]) -> Iterator["Encounter"]:
    return (cast("Encounter", command_of(viewer, event)) for event in events)


def last_party(viewer: Viewer) -> list[str]:
    """Those who walked away from an adventure's last encounter, or else everyone in play."""
    active = [key for key, each in members(viewer).items() if each.active and not each.hidden]
    recent = _recent(viewer)
    # One between adventures is more likely someone's own affair than the party's.
    for last in _encounters(viewer, [each for each in recent if each.adventure_id] or recent):
        left = {each.id for each in last.survivors}
        return [key for key in active if key in left] or active
    return active


def known_foes(viewer: Viewer) -> list[FoeGroup]:
    """Each named foe as it was last met."""
    foes = [foe for each in _encounters(viewer, _recent(viewer)[::-1]) for foe in each.groups]
    return [
        foe if places.known(viewer, foe.alliance) else replace(foe, alliance=None)
        for foe in {foe.name.casefold(): foe for foe in foes if foe.name}.values()
    ]
