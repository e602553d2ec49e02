"""Choosing a sheet, then previewing, correcting and importing it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.core.pages.base import CampaignPage
from campaign.rules.refusals import Invalid, Refusal
from characters.sheets.inputs import sheet_from
from characters.sheets.models import Upload
from characters.sheets.rules.entries import Status
from characters.sheets.selectors.imports import past_imports, progress_of_import, waiting_upload
from characters.sheets.services import uploads
from characters.sheets.services.plans import MOVE_CLOCK

ANSWER = "answer:"
MOST_SHOWN = 200

_SHOWN_FIRST = (Status.CHANGED, Status.NEW, Status.ALREADY_THERE)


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


class ProgressPage(SheetPage):
    """What the preview page polls while its import runs."""

    template_name = "sheets/progress.html"

    def context(self) -> dict[str, Any]:
        done, entries = progress_of_import(self.viewer) or (0, 0)
        return {"done": done, "entries": entries}


class PreviewPage(SheetPage):
    template_name = "sheets/preview.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        upload = waiting_upload(self.viewer)
        if upload is None:
            return redirect(self.url("import"))
        try:
            report = uploads.preview(self.viewer, upload)
        except Invalid as error:  # it was read once, so the GM's choice of encoding is at fault
            messages.error(request, f"{error.detail} Send the sheet again.")
            return redirect(self.url("import"))
        asked = report.findings.questions
        columns = [(c, asked[c.question]) for c in report.columns if asked[c.question].default]
        # Of a long sheet, the rows that do something come first.
        entries = sorted(report.entries, key=lambda each: _SHOWN_FIRST.index(each.status))
        shown = sorted(entries[:MOST_SHOWN], key=lambda each: each.row)
        context = {"shown": shown, "unshown": len(entries) - len(shown)}
        return self.render(context | {"upload": upload, "report": report, "columns": columns})

    def post(self, request: HttpRequest) -> HttpResponse:
        upload, action = waiting_upload(self.viewer), request.POST.get("action")
        if upload is None or upload.id != request.POST.get("upload"):
            messages.warning(
                request, "That sheet was already imported, dropped or replaced, or has expired."
            )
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
            report = uploads.bring_in(
                self.viewer, upload, answers, self.request.POST.get("version", "")
            )
        except Refusal as refused:
            messages.error(self.request, f"Nothing was imported. {refused.reasons()[0].detail}")
            return redirect(self.url("import-preview"))
        messages.success(self.request, "\n".join([f"Imported {upload}.", *report.in_brief()]))
        return redirect(self.url("import"))
