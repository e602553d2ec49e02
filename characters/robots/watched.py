"""What the change log says of robots and their designs."""

from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer
from characters.robots import selectors
from characters.robots.models import Blueprint, Chassis


def _design(viewer: Viewer, key: str) -> object:
    draft = selectors.drafts(viewer).get(key)
    return draft and draft.as_typed()


watch(Watched("robot_design", _design), Blueprint)
watch(
    Watched("robot", lambda viewer, key: selectors.sheets(viewer).get(key)), Chassis, "character_id"
)
