"""Campaign files over HTTP, for the pages and the API alike."""

import tempfile

from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse
from django.utils.text import slugify

from campaign.archive.reading import FileContents, Unreadable, read_campaign
from campaign.archive.writing import write_campaign
from campaign.core.viewer import Viewer

# Parsed, two bytes of brackets take thirty times their size. No real 50 MB has as many as this.
MOST_CONTAINERS = 2_000_000


def download(viewer: Viewer) -> FileResponse:
    """Through a file on disk, so that a slow client holds no transaction open."""
    viewer.must_be_gm()
    campaign = viewer.campaign
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    checksum = write_campaign(campaign.id, file)
    file.seek(0)
    name = f"{slugify(campaign.name)[:60] or 'campaign'}-day-{campaign.day}.json"
    headers = {"ETag": f'"{checksum}"', "Cache-Control": "private, no-cache"}
    return FileResponse(file, as_attachment=True, filename=name, headers=headers)


def read_upload(upload: UploadedFile | None) -> FileContents:
    if upload is None:
        raise Unreadable("required", "Choose a campaign file.")
    data = upload.read()
    upload.seek(0)
    if data.count(b"[") + data.count(b"{") > MOST_CONTAINERS:
        raise Unreadable(
            "too_large",
            f"This file has more than {MOST_CONTAINERS:,} lists and objects. "
            "Whoever runs the server can bring it in with `renown import`.",
        )
    return read_campaign(data)
