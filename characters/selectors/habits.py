"""What the GM did last time, so that a form can start from it."""

from typing import Any

from campaign.core.selectors import places
from campaign.core.stories import journal
from campaign.core.viewer import Viewer, per_viewer
from campaign.models import EventState
from characters.rules.kinds import State
from characters.selectors.facts import all_characters

ENCOUNTERS_REMEMBERED = 100


@per_viewer
def _recent_encounters(viewer: Viewer) -> list[dict[str, Any]]:
    events = journal.events(viewer).filter(kind__in=("combat", "negotiation"))
    recent = events.exclude(state=EventState.VOID).order_by("-day", "-number")
    return list(recent.values_list("input", flat=True)[:ENCOUNTERS_REMEMBERED])


def last_party(viewer: Viewer) -> list[str]:
    """Those who walked away from an adventure's last encounter, or else everyone in play."""
    active = [key for key, each in all_characters(viewer).items() if each.state == State.ACTIVE]
    recent = _recent_encounters(viewer)
    # One between adventures is more likely someone's own affair than the party's.
    for last in ([each for each in recent if each["adventure"]] or recent)[:1]:
        left = set(last["participants"]) - set(last.get("fallen", ()))
        return [key for key in active if key in left] or active
    return active


def known_foes(viewer: Viewer) -> list[dict[str, Any]]:
    """Each named foe as it was last met."""
    foes = [foe for encounter in reversed(_recent_encounters(viewer)) for foe in encounter["foes"]]
    known = places.communities(viewer)
    return [
        foe | {"alliance": foe["alliance"] if foe["alliance"] in known else ""}
        for foe in {foe["name"].casefold(): foe for foe in foes if foe["name"]}.values()
    ]
