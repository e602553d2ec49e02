"""A sheet waits here between its preview and its import."""

from collections.abc import Mapping

from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.rules.limits import NAME_LENGTH
from characters.sheets.files.uploads import open_upload
from characters.sheets.models import Upload
from characters.sheets.rules.cells import tidy
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.reading import read_sheet
from characters.sheets.services.importing import Report, import_sheet


def hold(viewer: Viewer, *, name: str, data: bytes) -> None:
    """A file that cannot be read at all is refused, and leaves the last one waiting."""
    viewer.must_be_gm()
    read_sheet(open_upload(data, Findings()), (), Findings())
    with locked(viewer):
        drop(viewer)
        Upload.objects.create(campaign=viewer.campaign, name=tidy(name)[:NAME_LENGTH], data=data)


def answer(upload: Upload, answers: Mapping[str, str]) -> None:
    Upload.objects.filter(id=upload.id).update(answers=answers)


def drop(viewer: Viewer) -> None:
    viewer.must_be_gm()
    Upload.objects.filter(campaign=viewer.campaign).delete()


def bring_in(viewer: Viewer, upload: Upload, answers: Mapping[str, str]) -> Report:
    with locked(viewer):
        drop(viewer)
        return import_sheet(viewer, name=upload.name, data=bytes(upload.data), answers=answers)
