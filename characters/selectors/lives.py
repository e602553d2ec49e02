"""Who was in play on an earlier day."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import Min

from campaign.core.journal import facts as journal
from campaign.core.selectors.adventures import adventures
from campaign.core.viewer import Viewer
from characters import facts


def in_play_then(viewer: Viewer, characters: Sequence[str], typed: Mapping[str, Any]) -> list[str]:
    """On a form's day or, with none, at some time in the closed adventure that it adds to."""
    day, adventure = str(typed.get("day") or ""), adventures(viewer).get(typed.get("adventure", ""))
    if day.isdecimal() and len(day) < 10:
        first = last = int(day)
    elif adventure and adventure.closed_day:
        began = journal.events(viewer, adventure=adventure.id).aggregate(day=Min("day"))["day"]
        first, last = began or adventure.closed_day, adventure.closed_day
    else:
        return []
    rows = facts.all_characters(viewer)
    return [key for key in characters if facts.in_play_on(viewer, rows[key], first, last)]
