from dataclasses import dataclass

from django.core.cache import cache

from campaign.core.journal import facts as journal
from campaign.core.selectors.paging import Page, Paging
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.models import EventState
from characters.sheets.events import Import
from characters.sheets.models import Upload


@dataclass(frozen=True)
class PastImport:
    id: str
    summary: str
    details: list[str]  # its tab and how many rows it had
    day: int
    recorded_by: str
    void: bool


def waiting_upload(viewer: Viewer) -> Upload | None:
    viewer.must_be_gm()
    return Upload.objects.filter(campaign=viewer.campaign).defer("data").first()


def past_imports(viewer: Viewer, paging: Paging) -> Page[PastImport]:
    page = paging.newest_first(journal.events(viewer, kind=Import.kind), ("number",))
    past = [
        PastImport(
            id=event.id,
            summary=tell(viewer, event.summary),
            details=[tell(viewer, step) for step in event.details],
            day=event.day,
            recorded_by=event.recorded_by,
            void=event.state == EventState.VOID,
        )
        for event in page.items
    ]
    return Page(past, page.cursor)


def progress_key(viewer: Viewer) -> str:
    return f"import-progress:{viewer.campaign.id}"


def progress_of_import(viewer: Viewer) -> tuple[int, int] | None:
    """How many entries are done, of how many. Only the worker that is importing knows."""
    viewer.must_be_gm()
    found: tuple[int, int] | None = cache.get(progress_key(viewer))
    return found
