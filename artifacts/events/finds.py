"""How a thing that is found or bought is told of."""

from typing import Any

from artifacts import facts
from artifacts.selectors import holdings
from artifacts.stacks import Move
from campaign.core.journal.happenings import Chapter
from campaign.core.viewer import Viewer
from campaign.core.wording import namer
from campaign.rules.points import pretty
from campaign.table.selectors.recaps import also_tells

Found = dict[str, Any]  # what fills a phrase's `{gap:find}`: some of a stack, or domars


def as_found(made: Move, name: str, *, identified: bool = True) -> Found:
    return {"item": made.id, "count": made.quantity, "name": name, "identified": identified}


@namer("find")
def _find(viewer: Viewer, find: Found) -> str:
    if "domars" in find:
        return f"{pretty(find['domars'])} Ð"
    # A preview has stored no stack to ask.
    previewed = find["item"] not in facts.all_lots(viewer)
    known = find["identified"] or viewer.sees_secrets
    name = find["name"] if previewed and known else holdings.name_of(viewer, find["item"])
    return holdings.times(viewer, find["count"]) + name


@also_tells(Chapter.FINDS)
def _added_by_hand(viewer: Viewer, adventure: str) -> list[str]:
    """Adding loot is no event, so the journal does not have it."""
    return [
        holdings.times(viewer, lot.found["quantity"]) + holdings.label(viewer, lot)
        for lot in facts.lots_found_in(viewer, adventure)
        if lot.found["quantity"] and facts.may_see(viewer, lot)
    ]
