from collections.abc import Iterator
from typing import Any

from campaign.core.journal import facts as journal
from campaign.core.selectors.paging import Page, Paging
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState
from characters.models import Line
from characters.sheets.events import Import
from characters.sheets.models import Upload


def waiting_upload(viewer: Viewer) -> Upload | None:
    viewer.must_be_gm()
    return Upload.objects.filter(campaign=viewer.campaign).first()


def past_imports(viewer: Viewer, paging: Paging) -> Page[Event]:
    return paging.newest_first(journal.events(viewer, kind=Import.kind), ("number",))


def imported(viewer: Viewer, kind: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """The day and input of what standing imports brought, even if since voided or amended."""
    events = Event.objects.filter(campaign=viewer.campaign, kind=kind, replaces=None)
    events = events.filter(cause__kind=Import.kind, cause__state=EventState.POSTED)
    return events.values_list("day", "input").iterator()


def opening_days(viewer: Viewer) -> dict[tuple[str, str], int]:
    """The day of each ledger's last opening balance, by character and community."""
    lines = Line.objects.live().filter(campaign=viewer.campaign, opens_at_rank__isnull=False)
    found = lines.order_by("day").values_list("character", "community", "day")
    return {(character, community): day for character, community, day in found}
