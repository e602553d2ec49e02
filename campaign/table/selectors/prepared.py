"""What is prepared is the GM's: to anyone else there is none."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, Q

from campaign.core.inputs import parse
from campaign.core.inputs.errors import FAULTS
from campaign.core.journal import recording
from campaign.core.selectors import Known, one
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.stories.story import Story
from campaign.core.stories.telling import story_of
from campaign.core.viewer import Viewer
from campaign.models import STANDING, Event, EventState, Prepared
from campaign.table.inputs.preparations import Preparation, preparations


@dataclass(frozen=True)
class KnownPrepared(Known):
    route = "prepared-edit"

    type: type[Preparation]
    adventure: KnownAdventure | None
    gm_note: str
    typed: dict[str, Any]  # all of it, as it was typed
    event: str | None  # what it became. If that is deleted or voided, it is unused again


@dataclass(frozen=True)
class Upcoming:
    """One that is still to come, with what it would do for the present party."""

    prepared: KnownPrepared
    outline: str
    worth: Story | None


def prepared(viewer: Viewer, *where: Q) -> dict[str, KnownPrepared]:
    if not viewer.sees_secrets:
        return {}
    rows = Prepared.objects.filter(*where, campaign=viewer.campaign)
    found = list(rows.annotate(state=F("event__state"), number=F("event__number")))
    # An amendment takes over the number of what it corrects.
    voided = [each.number for each in found if each.state == EventState.VOID]
    standing = Event.objects.filter(campaign=viewer.campaign, number__in=voided, state__in=STANDING)
    amended = dict(standing.values_list("number", "id"))
    return {
        each.id: KnownPrepared(
            id=each.id,
            campaign_id=each.campaign_id,
            name=each.name,
            type=preparations[each.kind],
            adventure=adventures(viewer).get(each.adventure_id or ""),
            gm_note=each.gm_note,
            typed={"name": each.name, "adventure": each.adventure_id, "gm_note": each.gm_note}
            | each.input,
            event=each.event_id if each.state in STANDING else amended.get(each.number),
        )
        for each in found
    }


def find(viewer: Viewer, key: str) -> KnownPrepared | None:
    return prepared(viewer, Q(id=key)).get(key)


def one_prepared(viewer: Viewer, key: str) -> KnownPrepared:
    return one(prepared(viewer, Q(id=key)), key)


def to_come(viewer: Viewer, adventure: KnownAdventure) -> list[Upcoming]:
    """This adventure's that have not happened."""
    waiting = (each for each in prepared(viewer, Q(adventure=adventure.id)).values())
    shapes = ((each, _read(viewer, each)) for each in waiting if not each.event)
    return [Upcoming(each, typed.outline(viewer), worth(viewer, typed)) for each, typed in shapes]


def left_over(viewer: Viewer) -> list[KnownPrepared]:
    """Unused, and in no adventure that is still to be played."""
    shelved = Q(adventure=None) | Q(adventure__closed_day__isnull=False)
    found = prepared(viewer, shelved, ~Q(event__state__in=STANDING))
    return [each for each in found.values() if not each.event]


def filled_in(viewer: Viewer, thing: KnownPrepared) -> dict[str, Any]:
    return _read(viewer, thing).filled_in()


def event_input(viewer: Viewer, typed: Preparation) -> dict[str, Any]:
    """What its form would send, untouched."""
    adventure = adventures(viewer)[typed.adventure.id] if typed.adventure else None
    suggested = typed.becomes.suggest(viewer, adventure)
    return suggested | typed.filled_in() | {"adventure": adventure and adventure.id}


def worth(viewer: Viewer, typed: Preparation) -> Story | None:
    """None while that cannot be told, as when nobody is here."""
    if not typed.earns_points:
        return None
    try:
        command = parse(typed.becomes, event_input(viewer, typed), viewer)
        return story_of(viewer, recording.preview(viewer, command))
    except FAULTS:
        return None


def _read(viewer: Viewer, thing: KnownPrepared) -> Preparation:
    return parse(thing.type, thing.typed, viewer)
