"""Moving a paper campaign in: all of it, or nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from alliances.events import MoveIn, PastDealings
from alliances.inputs.moving_in import PaperCampaign, PaperRow
from campaign.core.inputs.namesakes import namesakes
from campaign.core.journal import recording
from campaign.core.journal.commands import Command
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.models import STANDING, Event
from campaign.rules.refusals import Invalid, Refusal
from campaign.table.events import ClockMove
from characters.events import OpeningBalance
from characters.inputs import CharacterRef, NewCharacter
from characters.models import Character
from characters.selectors.party import Profile, profile
from characters.selectors.standings import StandingRow, standings_of
from characters.services.characters import create_character


@dataclass(frozen=True)
class Arrival:
    character: Profile
    standings: list[StandingRow]


@dataclass(frozen=True)
class MovedIn:
    event: str | None  # a preview has none
    day: int
    arrivals: list[Arrival]
    warnings: list[dict[str, str]]


def move_in(viewer: Viewer, paper: PaperCampaign, *, preview: bool = False) -> MovedIn:
    """Each balance is an event of its own, so a slip in one row can be amended alone."""
    viewer.must_be_gm()
    party: list[Character] = []
    warnings = []
    with locked(viewer, keep=not preview):
        made = _start_on(viewer, paper.day or viewer.campaign.day)
        count = sum(bool(row.name) for row in paper.rows)
        receipt = recording.enter(viewer, MoveIn(characters=count), chance=None)
        cause = receipt.event
        for place, row in enumerate(paper.rows):
            try:
                if row.name:
                    warnings += namesakes(viewer, CharacterRef, row.name)
                    party.append(_create(viewer, row))
                for command in _carried_over(party[-1], row):
                    entered = recording.enter(viewer, command, chance=None, cause=cause)
                    receipt.follow_ups.append(entered)
            except Invalid as error:
                raise Invalid(f"rows.{place}.{error.attr}", error.detail) from None
            except Refusal as refusal:
                raise Refusal(refusal.code, f"Row {place + 1}: {refusal.detail}") from None
        cause.gm_result = made | {"new_characters": [each.id for each in party]}
        cause.save(update_fields=["gm_result"])
        recording.announce(viewer, receipt)
        profiles = [profile(viewer, each.id) for each in party]
        return MovedIn(
            event=None if preview else cause.id,
            day=viewer.campaign.day,
            arrivals=[Arrival(each, standings_of(viewer, each)) for each in profiles],
            warnings=[{"code": each.code, "detail": tell(viewer, each)} for each in warnings],
        )


def _start_on(viewer: Viewer, day: int) -> dict[str, Any]:
    """The answer is what a void needs, to take that back."""
    campaign = viewer.campaign
    if day == campaign.day:
        return {}
    if Event.objects.filter(campaign=campaign, state__in=STANDING).exists():
        return {"clock_move": recording.record(viewer, ClockMove(day=day)).event.id}
    was, campaign.first_day, campaign.day = campaign.first_day, day, day
    campaign.save(update_fields=["first_day", "day"])
    return {"first_day_was": was}


def _create(viewer: Viewer, row: PaperRow) -> Character:
    names = ("name", "kind", "charisma", "community", "player", "secret", "cover")
    given = {name: value for name in names if (value := getattr(row, name)) is not None}
    return create_character(viewer, NewCharacter(**given, adult=row.rank != 0))


def _carried_over(character: Character, row: PaperRow) -> Iterator[Command]:
    if row.community and (row.rank or row.points):
        yield OpeningBalance(
            character=character,
            community=row.community,
            rank=row.rank if row.rank is not None else int(character.born_adult),
            points=row.points or 0,
        )
    if row.sworn or row.last_attempt_at:
        yield PastDealings(
            character=character,
            sworn=row.sworn,
            last_attempt_at=row.last_attempt_at,
            last_attempt_day=row.last_attempt_day,
        )
