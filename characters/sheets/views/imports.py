"""Choosing a sheet, then previewing, correcting and importing it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.core.pages.base import CampaignPage
from campaign.rules.refusals import Invalid, Refusal
from characters.sheets.inputs import sheet_from
from characters.sheets.models import Upload
from characters.sheets.selectors.imports import past_imports, waiting_upload
from characters.sheets.services import uploads
from characters.sheets.services.importing import MOVE_CLOCK, import_sheet

ANSWER = "answer:"


class SheetPage(CampaignPage):
    title = "Import a spreadsheet"
    gm_only = True


class ImportPage(SheetPage):
    template_name = "sheets/import.html"
    takes_uploads = True

    def context(self) -> dict[str, Any]:
        page = past_imports(self.viewer, self.paging())
        return {"waiting": waiting_upload(self.viewer), "past": page.items, "cursor": page.cursor}

    def post(self, request: HttpRequest) -> HttpResponse:
        text = request.POST.get("text", "")
        try:
            name, data = sheet_from(request.FILES.get("file"), text)
            uploads.hold(self.viewer, name=name, data=data)
        except Invalid as error:
            return self.render(self.context() | {"error": error.detail, "text": text}, status=400)
        return redirect(self.url("import-preview"))


class PreviewPage(SheetPage):
    template_name = "sheets/preview.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        upload = waiting_upload(self.viewer)
        if upload is None:
            return redirect(self.url("import"))
        try:
            data, answers = bytes(upload.data), upload.answers
            report = import_sheet(
                self.viewer, name=upload.name, data=data, answers=answers, preview=True
            )
        except Invalid as error:  # it was read once, so the GM's choice of encoding is at fault
            uploads.answer(upload, {})
            messages.error(request, error.detail)
            return redirect(self.url("import"))
        asked = report.findings.questions
        columns = [(column, asked[column.question]) for column in report.columns]
        return self.render({"upload": upload, "report": report, "columns": columns})

    def post(self, request: HttpRequest) -> HttpResponse:
        upload, action = waiting_upload(self.viewer), request.POST.get("action")
        if upload is None or upload.id != request.POST.get("upload"):
            messages.warning(request, "That sheet was already imported, dropped or replaced.")
            return redirect(self.url("import"))
        if action == "drop":
            uploads.drop(self.viewer)
            return redirect(self.url("import"))
        answers = self._answers(upload)
        if action in ("import", MOVE_CLOCK) and answers == upload.answers:
            return self._import(
                upload, answers | ({MOVE_CLOCK: "yes"} if action == MOVE_CLOCK else {})
            )
        if action != "update":
            messages.warning(request, "Your choices changed, so look at the preview once more.")
        uploads.answer(upload, answers)
        return redirect(self.url("import-preview"))

    def _answers(self, upload: Upload) -> dict[str, str]:
        answers = {
            name.removeprefix(ANSWER): str(value)
            for name, value in self.request.POST.items()
            if name.startswith(ANSWER) and value and "\0" not in f"{name}{value}"
        }
        if answers.get("tab") == upload.answers.get("tab"):
            return answers
        return {key: answer for key, answer in answers.items() if key == "tab"}

    def _import(self, upload: Upload, answers: dict[str, str]) -> HttpResponse:
        try:
            report = uploads.bring_in(self.viewer, upload, answers)
        except Refusal:
            messages.error(self.request, "Nothing was imported: the campaign has changed.")
            return redirect(self.url("import-preview"))
        messages.success(self.request, "\n".join([f"Imported {upload}.", *report.in_brief()]))
        return redirect(self.url("import"))
