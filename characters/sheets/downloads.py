"""A spreadsheet as a response, for pages and API alike."""

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaign.core.viewer import Viewer
from characters.inputs import StandingFilter
from characters.selectors import party
from characters.sheets.files.writing import write_csv, write_xlsx
from characters.sheets.selectors.tables import LEDGERS, STANDINGS, ledger_rows, standing_rows

TABLES = {"standings": (STANDINGS, standing_rows), "ledgers": (LEDGERS, ledger_rows)}
FORMATS = {
    "csv": ("text/csv; charset=utf-8", write_csv),
    "xlsx": ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx),
}


def download(viewer: Viewer, table: str, ending: str, asked: StandingFilter) -> HttpResponse:
    if table not in TABLES or ending not in FORMATS:
        raise Http404("No such spreadsheet.")
    (columns, rows), (media_type, write) = TABLES[table], FORMATS[ending]
    whose = party.name_of(viewer, asked.character) if asked.character else viewer.campaign
    name = slugify(f"{whose} {table}", allow_unicode=True)
    saved_as = content_disposition_header(True, f"{name}.{ending}")
    content = write(columns, rows(viewer, asked))
    return HttpResponse(content, media_type, headers={"Content-Disposition": saved_as})
