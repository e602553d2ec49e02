"""Carrying out a plan, under the lock."""

from collections.abc import Callable
from dataclasses import asdict, replace

from campaign.core.journal import mistakes, recording
from campaign.core.journal.batches import Batch
from campaign.core.journal.commands import Command
from campaign.core.journal.ledgers import ledgers
from campaign.models import Event
from campaign.table.events import ClockMove
from characters import facts
from characters.events import Award, Fate, OpeningBalance, Rite
from characters.rules.deeds import AwardType
from characters.services.origins import correct_origin
from characters.sheets.events import Import
from characters.sheets.rules.entries import SheetEntry
from characters.sheets.rules.provenance import ImportRecord, row_record
from characters.sheets.services.cast import Cast
from characters.sheets.services.plans import Plan

Progress = Callable[[int, int], None]  # how many entries are done, of how many


def carry_out(plan: Plan, command: Import, digest: str, progress: Progress) -> str | None:
    """The import's event. A correction belongs to the import that it corrects, so has none."""
    cast, viewer = plan.cast, plan.cast.viewer
    cast.store()
    for key, origin in plan.starts.items():
        correct_origin(viewer, key, cast.as_stored(origin))
    # Not a follow-up: later play would then stand in the way of voiding the import.
    clock = recording.record(viewer, ClockMove(day=plan.clock)).event.id if plan.clock else None
    for entry in plan.amended:
        _amend(cast, entry)
    added = plan.added
    if not (added or plan.rites or plan.fates or cast.new_characters or cast.new_communities):
        return None
    moved = ledgers().watch(viewer)
    receipt = recording.enter(viewer, command, chance=None)
    cause = receipt.event
    for key, day in plan.rites.items():  # first, since a balance above Rank 0 needs one
        rite = Rite(character=cast.characters[key], day=day)
        recording.enter(viewer, rite, chance=None, cause=cause)
    cast.characters = facts.all_characters(viewer)
    batch = Batch(viewer, cause)
    for done, entry in enumerate(added, 1):
        batch.add(_command(cast, entry), gm_result=row_record(entry))
        progress(done, len(added))
    batch.post()
    for key, state in plan.fates.items():
        fate = Fate(character=cast.characters[key], state=state)
        recording.enter(viewer, fate, chance=None, cause=cause)
    cause.changes, cause.gm_result = (
        moved(),
        asdict(replace(_record(cast, digest), clock_move=clock)),
    )
    cause.save(update_fields=["changes", "gm_result"])
    return recording.announce(viewer, receipt).event.id


def _command(cast: Cast, entry: SheetEntry) -> Command:
    character, community = cast.characters[entry.character], cast.communities[entry.community]
    day, points, note = entry.when.day, entry.points, entry.gm_note
    if entry.rank is not None:
        return OpeningBalance(
            character=character,
            community=community,
            rank=entry.rank,
            points=points,
            day=day,
            gm_note=note,
        )
    return Award(
        type=AwardType.ADJUSTMENT,
        day=day,
        characters=[character],
        communities=[community],
        credit_own=False,
        points=points,
        reason=entry.told,
        gm_note=note,
    )


def _amend(cast: Cast, entry: SheetEntry) -> None:
    old = Event.objects.get(campaign=cast.viewer.campaign, id=entry.amends)
    command = replace(_command(cast, entry), gm_note=entry.gm_note or old.gm_note)
    new = mistakes.amend(cast.viewer, old.id, command).event
    Event.objects.filter(id=new.id).update(gm_result=row_record(entry))


def _record(cast: Cast, digest: str) -> ImportRecord:
    places = cast.communities
    return ImportRecord(
        digest=digest,
        character_names=[(said, key) for said, key in cast.who.items() if said != key],
        community_names=[(said, places[key].id) for said, key in cast.where.items()],
        new_characters=list(cast.new_characters),
        new_communities=[places[key].id for key in cast.new_communities],
    )
