"""Starting, renaming and deleting adventures."""

from campaign.core.inputs.shapes import values_of
from campaign.core.journal.unused import delete_unused
from campaign.core.locking import locked
from campaign.core.saving import row_of, save_fields
from campaign.core.viewer import Viewer
from campaign.models import Adventure
from campaign.table.events import Close
from campaign.table.inputs.adventures import AdventureFields


def save_adventure(viewer: Viewer, typed: AdventureFields, key: str | None = None) -> Adventure:
    viewer.must_be_gm()
    with locked(viewer):
        return save_fields(Adventure, viewer, key, values_of(typed))


def delete_adventure(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        delete_unused(viewer, row_of(Adventure, viewer, key), instead="You can rename it.")


def closing(viewer: Viewer, key: str, *, day: int | None = None, gm_note: str = "") -> Close:
    """The command that closes it."""
    return Close(adventure=row_of(Adventure, viewer, key), day=day, gm_note=gm_note)
