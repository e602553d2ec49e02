"""How a robot reads in the preview of a void or an amendment."""

from campaign.core.journal.undoing import InWords, reads
from campaign.core.viewer import Viewer
from characters.robots import selectors
from characters.robots.events.base import ROBOT


@reads(ROBOT)
def _robot(viewer: Viewer, key: str) -> InWords | None:
    if (sheet := selectors.sheet(viewer, key)) is None:
        return None
    structure = sum(box.structure for box in sheet.boxes)
    power = sum(box.power for box in sheet.boxes)
    return InWords(
        sheet.name,
        f"{sheet.hit_points:,} hit points, {len(sheet.faults)} broken down, "
        f"{structure:,} structure and {power:,} power to spare",
    )
