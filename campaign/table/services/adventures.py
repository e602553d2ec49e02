"""Planning, editing, starting and deleting adventures."""

from typing import Any

from campaign.core.inputs.shapes import values_of
from campaign.core.journal.unused import delete_unused
from campaign.core.locking import locked
from campaign.core.saving import row_of, save_fields
from campaign.core.viewer import Viewer
from campaign.models import Adventure, EventState
from campaign.rules.refusals import Refusal
from campaign.table.events import Close
from campaign.table.inputs.adventures import AdventureFields


def save_adventure(viewer: Viewer, typed: AdventureFields, key: str | None = None) -> Adventure:
    viewer.must_be_gm()
    with locked(viewer):
        if key and typed.planned:
            _must_be_untold(row_of(Adventure, viewer, key))
        return save_fields(Adventure, viewer, key, values_of(typed))


def start_adventure(viewer: Viewer, key: str) -> Adventure:
    viewer.must_be_gm()
    with locked(viewer):
        return save_fields(Adventure, viewer, key, {"planned": False})


def _must_be_untold(adventure: Adventure) -> None:
    if adventure.events.filter(state__in=(EventState.POSTED, EventState.VOID)).exists():
        raise Refusal(
            "already_started", "The journal tells of this adventure, so it cannot be a plan again."
        )


def delete_adventure(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        adventure = row_of(Adventure, viewer, key)
        adventure.prepared.update(adventure=None)  # it waits for another
        delete_unused(viewer, adventure, instead="You can rename it.")


def closing(viewer: Viewer, key: str, **fields: Any) -> Close:
    """The command that closes it."""
    return Close(adventure=row_of(Adventure, viewer, key), **fields)
