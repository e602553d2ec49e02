"""Deleting what nothing uses. If void events name it, its row stays so that they still read."""

from campaign.core import stage
from campaign.core.journal import references
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.models import Event, EventState, Record, SoftDeletable
from campaign.rules.phrases import listed
from campaign.rules.refusals import Refusal

MOST_NAMED = 4


def delete_unused(viewer: Viewer, row: SoftDeletable, *, instead: str) -> None:
    """Under the lock, which a refusal rolls back. `instead` is for one that the journal holds."""
    for part in references.parts_of(row):
        part.delete()
    itself = type(row)._default_manager.filter(id=row.id)  # `row.delete()` would blank its id
    if found := [each for rows in references.uses_of(viewer, row) for each in rows[:MOST_NAMED]]:
        raise Refusal("in_use", _why_it_stays(viewer, found, instead))
    for field in row._meta.many_to_many:
        getattr(row, field.name).clear()
    if stage.current.get() or references.is_named(viewer, row):  # no preview tells the two apart
        itself.update(deleted=True)
    else:
        itself.delete()


def _why_it_stays(viewer: Viewer, found: list[Record], instead: str) -> str:
    # A line or a link speaks for its event.
    ids = [getattr(each, "event_id", None) or each.id for each in found]
    events = Event.objects.filter(campaign=viewer.campaign, id__in=ids)
    events = events.order_by("number", "revision")
    if history := [each for each in events if each.state == EventState.POSTED]:
        told = listed([f"“{tell(viewer, each.summary)}”" for each in history[:MOST_NAMED]])
        return (
            f"The journal refers to it: {told}. Once all that is void, it can be deleted. {instead}"
        )
    names = [f"the draft “{tell(viewer, each.summary)}”" for each in events]
    names += [f"the {x._meta.verbose_name} {x.name}" for x in found if hasattr(x, "name")]
    told = listed(names[:MOST_NAMED] or ["something else, such as another alliance's perks"])
    return f"It is in use by {told}. Change or delete that first."
