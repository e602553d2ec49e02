"""Starting, renaming and deleting adventures."""

from campaign.core import versions
from campaign.core.inputs.shapes import values_of
from campaign.core.journal.unused import delete_unused
from campaign.core.locking import locked
from campaign.core.saving import save_fields
from campaign.core.viewer import Viewer
from campaign.models import Adventure
from campaign.table.inputs.adventures import AdventureFields


def save_adventure(
    viewer: Viewer, typed: AdventureFields, adventure: Adventure | None = None
) -> Adventure:
    viewer.must_be_gm()
    with locked(viewer):
        adventure = save_fields(adventure or Adventure(campaign=viewer.campaign), values_of(typed))
        versions.tell_everyone(viewer)
    return adventure


def delete_adventure(viewer: Viewer, adventure: Adventure) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        delete_unused(viewer, adventure, instead="You can rename it.")
        versions.tell_everyone(viewer)
