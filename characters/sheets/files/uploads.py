"""Opening an upload by what it holds, whatever it is called."""

import io
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from campaign.rules.limits import UPLOAD_BYTES
from campaign.rules.refusals import Invalid
from characters.sheets.files.grid import Grid, TooLarge
from characters.sheets.files.ods import read_ods
from characters.sheets.files.text import read_text
from characters.sheets.rules.cells import Worksheet
from characters.sheets.rules.findings import Findings

# Parsing costs by the tag. This many hold the most rows at ten columns each.
MOST_TAGS = 1_500_000
MOST_PARTS = 1_000

_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED_EXCEL = b"\xd0\xcf\x11\xe0"
_MEGABYTES = f"{UPLOAD_BYTES // 2**20} MB"


def open_upload(data: bytes, findings: Findings) -> list[Worksheet]:
    if len(data) > UPLOAD_BYTES:
        raise TooLarge(f"it is over {_MEGABYTES}")
    if data.startswith(_OLD_OR_LOCKED_EXCEL):
        raise Invalid("file", "This is an XLS file, or has a password. Save it as plain XLSX.")
    if not data.startswith(_ZIP):
        return read_text(data, findings).tabs
    try:
        return _read_workbook(data).tabs
    except TooLarge:
        raise
    except Exception as error:  # zipfile and openpyxl raise all sorts at a damaged file
        detail = "This is not an XLSX or ODS workbook, or it is damaged. Save it again."
        raise Invalid("file", detail) from error


def _read_workbook(data: bytes) -> Grid:
    from characters.sheets.files.xlsx import read_xlsx  # openpyxl takes 6 MB

    unpacked = _unpack(ZipFile(io.BytesIO(data)))
    with ZipFile(unpacked) as archive:
        if "content.xml" in archive.namelist():
            return read_ods(archive.open("content.xml"))
    return read_xlsx(unpacked)


def _unpack(archive: ZipFile) -> io.BytesIO:
    """An uncompressed copy, in which no part can turn out larger than it was said to be."""
    from characters.sheets.files.xlsx import without_strict_names  # openpyxl takes 6 MB

    parts = archive.infolist()
    if len(parts) > MOST_PARTS:
        raise TooLarge(f"it has more than {MOST_PARTS:,} parts")
    if sum(part.file_size for part in parts) > UPLOAD_BYTES:
        raise TooLarge(f"it unpacks to over {_MEGABYTES}")
    unpacked, tags = io.BytesIO(), 0
    with ZipFile(unpacked, "w") as copy:
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("Workbooks use no other compression")
            content = archive.open(part).read(part.file_size)
            tags += content.count(b"<")
            if tags > MOST_TAGS:
                raise TooLarge("it has too many cells, or too much formatting")
            copy.writestr(part.filename, without_strict_names(content))
    return unpacked
