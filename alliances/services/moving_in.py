"""Moving a paper campaign in: all of it, or nothing."""

from alliances.events import PastDealings
from alliances.inputs.moving_in import PaperCampaign, PaperRow
from campaign.core.journal.recording import record
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.refusals import Invalid, Refusal
from campaign.table.events import ClockMove
from characters.events import OpeningBalance
from characters.inputs import NewCharacter
from characters.models import Character
from characters.services.characters import create_character


def move_in(viewer: Viewer, paper: PaperCampaign) -> list[Character]:
    """Each balance is an event of its own, so a slip in one row can be amended alone."""
    viewer.must_be_gm()
    party: list[Character] = []
    with locked(viewer):
        if paper.day and paper.day != viewer.campaign.day:
            _start_on(viewer, paper.day)
        for place, row in enumerate(paper.rows):
            try:
                if row.name:
                    party.append(_create(viewer, row))
                _carry_over(viewer, party[-1], row)
            except Invalid as error:
                raise Invalid(f"rows.{place}.{error.attr}", error.detail) from None
            except Refusal as refusal:
                raise Refusal(refusal.code, f"Row {place + 1}: {refusal.detail}") from None
    return party


def _start_on(viewer: Viewer, day: int) -> None:
    campaign = viewer.campaign
    if Event.objects.filter(campaign=campaign).exists():
        record(viewer, ClockMove(day=day))
    else:
        campaign.first_day = campaign.day = day
        campaign.save(update_fields=["first_day", "day"])


def _create(viewer: Viewer, row: PaperRow) -> Character:
    names = ("name", "kind", "charisma", "community", "player", "secret", "cover")
    given = {name: value for name in names if (value := getattr(row, name)) is not None}
    return create_character(viewer, NewCharacter(**given, adult=row.rank != 0))


def _carry_over(viewer: Viewer, character: Character, row: PaperRow) -> None:
    if row.community and (row.rank or row.points):
        balance = OpeningBalance(
            character=character,
            community=row.community,
            rank=row.rank if row.rank is not None else int(character.born_adult),
            points=row.points or 0,
        )
        record(viewer, balance)
    if row.sworn or row.last_attempt_at:
        dealings = PastDealings(
            character=character,
            sworn=row.sworn,
            last_attempt_at=row.last_attempt_at,
            last_attempt_day=row.last_attempt_day,
        )
        record(viewer, dealings)
