"""A sheet waits here between its preview and its import."""

from collections.abc import Mapping

from django.core.cache import cache

from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Refusal
from characters.sheets.models import Upload
from characters.sheets.rules.reading import choose_tab
from characters.sheets.selectors.imports import progress_key
from characters.sheets.services.importing import OpenedSheet
from characters.sheets.services.reports import Report

PROGRESS_EVERY = 250  # entries


def hold(viewer: Viewer, *, name: str, data: bytes) -> None:
    """A file that cannot be read at all is refused, and leaves the last one waiting."""
    sheet = OpenedSheet(viewer, name, data, {})
    choose_tab(sheet.tabs, sheet.findings)
    with locked(viewer):
        drop(viewer)
        Upload.objects.create(campaign=viewer.campaign, name=sheet.command.name, data=data)


def answer(upload: Upload, answers: Mapping[str, str]) -> None:
    Upload.objects.filter(id=upload.id).update(answers=answers)


def drop(viewer: Viewer) -> None:
    viewer.must_be_gm()
    Upload.objects.filter(campaign=viewer.campaign).delete()


def preview(viewer: Viewer, upload: Upload) -> Report:
    return OpenedSheet(viewer, upload.name, bytes(upload.data), upload.answers).preview()


def bring_in(viewer: Viewer, upload: Upload, answers: Mapping[str, str], version: str) -> Report:
    def progress(done: int, entries: int) -> None:
        # In the cache, since nothing that the import writes can be read until it ends.
        if done % PROGRESS_EVERY == 0 or done == entries:
            cache.set(progress_key(viewer), (done, entries))

    sheet = OpenedSheet(viewer, upload.name, bytes(upload.data), answers)
    with locked(viewer):
        if not Upload.objects.filter(id=upload.id).delete()[0]:
            raise Refusal("stale", "That sheet was already imported, dropped or replaced.")
        try:
            return sheet.bring_in(progress, version)
        finally:
            cache.delete(progress_key(viewer))
