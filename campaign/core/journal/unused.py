"""Deleting what was added by mistake. What history refers to is retired, never deleted."""

from contextlib import suppress

from django.db import transaction
from django.db.models import RestrictedError

from campaign.core.journal import references
from campaign.core.journal.ledgers import ledgers
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.models import Event, EventState, Record
from campaign.rules.phrases import listed
from campaign.rules.refusals import Refusal

MOST_NAMED = 4


def delete_unused(viewer: Viewer, row: Record, *, instead: str) -> None:
    """Under the lock. `instead` says what a GM can do with one that the journal holds."""
    _clear_deleted_drafts(viewer, row)
    for part in references.parts_of(row):
        part.delete()
    found = [each for rows in references.all_references(viewer, row) for each in rows[:MOST_NAMED]]
    if found:
        raise Refusal("in_use", _why_it_stays(viewer, found, instead))
    type(row)._default_manager.filter(id=row.id).delete()  # `row.delete()` would blank its id


def _clear_deleted_drafts(viewer: Viewer, row: Record) -> None:
    """To a GM these are gone already. One that was once announced has lines, and stays."""
    deleted = Event.objects.filter(campaign=viewer.campaign, state=EventState.DISCARDED)
    for draft in deleted.filter(references.naming("input", row)):
        with suppress(RestrictedError), transaction.atomic():
            ledgers().unmention(draft)
            draft.delete()


def _why_it_stays(viewer: Viewer, found: list[Record], instead: str) -> str:
    # A line or a link speaks for its event.
    ids = [getattr(each, "event_id", None) or each.id for each in found]
    events = Event.objects.filter(campaign=viewer.campaign, id__in=ids)
    events = events.order_by("number", "revision")
    if history := [each for each in events if each.state != EventState.DRAFT]:
        told = listed([f"“{tell(viewer, each.summary)}”" for each in history[:MOST_NAMED]])
        return f"The journal refers to it, so it stays, even after a void: {told}. {instead}"
    names = [f"the draft “{tell(viewer, each.summary)}”" for each in events]
    names += [f"the {x._meta.verbose_name} {x.name}" for x in found if hasattr(x, "name")]
    told = listed(names[:MOST_NAMED] or ["something else, such as another alliance's perks"])
    return f"It is in use by {told}. Change or delete that first."
