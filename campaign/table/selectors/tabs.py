"""What the GM can add on the adventure screen."""

from dataclasses import replace

from django.utils.text import slugify

from campaign.core.journal.commands import Command, Tab
from campaign.core.journal.registry import kinds
from campaign.core.viewer import Viewer


def tabs(viewer: Viewer, *, open_now: str) -> dict[str, tuple[Tab, type[Command]]]:
    """The ways to add something on the adventure screen, by slug. The open one is always there."""
    rules = viewer.campaign.house_rules
    offered = []
    for kind in (kind for kind in kinds.values() if kind.tabs and kind.enabled(rules)):
        if kind.offered(viewer):
            offered += [(tab, kind) for tab in kind.tabs]
        else:  # a main tab that would mean nothing to this party moves under "More"
            kept = [tab for tab in kind.tabs if tab.order or slugify(tab.label) == open_now]
            offered += [(replace(tab, order=None), kind) for tab in kept]
    offered.sort(key=lambda pair: (pair[0].order is None, pair[0].order or 0, pair[0].label))
    return {slugify(tab.label): (tab, kind) for tab, kind in offered}
