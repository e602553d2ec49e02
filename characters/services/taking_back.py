"""What a void import or move-in made besides events goes too, unless something else now uses it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from campaign.core.facts import all_communities
from campaign.core.journal import mistakes
from campaign.core.journal.clock import give_up_days
from campaign.core.viewer import Viewer
from campaign.models import STANDING, Event, EventState
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Refusal
from campaign.table.services.places import delete_community
from characters import facts
from characters.services.characters import delete_character

CHARACTERS = (
    Phrase("characters_taken_back", "Deleted with it: {ids:character}."),
    Phrase("characters_stay", "Kept, since something else now uses them: {ids:character}."),
)
COMMUNITIES = (
    Phrase("communities_taken_back", "Deleted with it: {ids:community}."),
    Phrase("communities_stay", "Kept, since something else now uses them: {ids:community}."),
)
CLOCK_GOES_BACK = Phrase("clock_taken_back", "The clock goes back to day {day}.")
CLOCK_STAYS = Phrase("clock_stays", "The clock stays on day {day}, since more has happened.")


def take_back(viewer: Viewer, cause: Event) -> list[Step]:
    """Its `gm_result` says what it made. An import of 0.1.0 says nothing, so all of that stays."""
    made, viewer = cause.gm_result, viewer.with_secrets
    characters = [
        key for key in made.get("new_characters", ()) if key in facts.all_characters(viewer)
    ]
    communities = [key for key in made.get("new_communities", ()) if key in all_communities(viewer)]
    return [
        *_delete(viewer, characters, delete_character, CHARACTERS),
        *_delete(viewer, communities, delete_community, COMMUNITIES),
        *_turn_back(viewer, made, cause.void_reason),
    ]


def _delete(
    viewer: Viewer,
    keys: Sequence[str],
    delete: Callable[[Viewer, str], None],
    phrases: tuple[Phrase, Phrase],
) -> list[Step]:
    gone, kept = [], []
    for key in keys:
        try:
            delete(viewer, key)
            gone.append(key)
        except Refusal:
            kept.append(key)
    return [say(ids=ids) for say, ids in zip(phrases, (gone, kept), strict=True) if ids]


def _turn_back(viewer: Viewer, made: Mapping[str, Any], reason: str) -> list[Step]:
    campaign = viewer.campaign
    events = Event.objects.filter(campaign=campaign)
    if move := events.filter(id=made.get("clock_move"), state=EventState.POSTED).first():
        try:
            mistakes.void(viewer, move.id, reason)
        except Refusal:
            return [CLOCK_STAYS(day=campaign.day)]
    elif not made.get("first_day_was"):
        return []
    elif events.filter(state__in=STANDING).exists():
        return [CLOCK_STAYS(day=campaign.day)]
    else:
        campaign.first_day = campaign.day = made["first_day_was"]
        campaign.save(update_fields=["first_day", "day"])
        give_up_days(viewer, campaign.day)
    return [CLOCK_GOES_BACK(day=campaign.day)]
