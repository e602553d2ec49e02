from typing import Any

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.archive.reading import FileContents
from campaign.archive.services import restore_campaign
from campaign.archive.transfer import download, read_upload
from campaign.core.idempotency import once
from campaign.core.pages.base import CampaignPage, SitePage
from campaign.models import new_id
from campaign.rules.limits import UPLOAD_BYTES
from campaign.rules.refusals import Refusal


class ExportPage(CampaignPage):
    template_name = "archive/export.html"
    title = "Export the campaign"
    section = "export"
    gm_only = True


class ExportFile(CampaignPage):
    gm_only = True

    def get(self, request: HttpRequest) -> FileResponse:  # type: ignore[override]
        return download(self.viewer)


class RestorePage(SitePage):
    template_name = "archive/restore.html"
    title = "Restore a campaign"
    takes_uploads = True

    def context(self) -> dict[str, Any]:
        return {"key": new_id(), "megabytes": UPLOAD_BYTES // 2**20}

    def post(self, request: HttpRequest) -> HttpResponse:
        try:
            contents = read_upload(request.FILES.get("file"))
            url = once(
                lambda: self.restore(contents),
                user=self.user,
                viewer=None,
                key=request.POST.get("key"),
                request=[request.path, contents.checksum],
            )
        except Refusal as refusal:
            return self.render(self.context() | {"problem": refusal.detail}, status=400)
        return redirect(url)

    def restore(self, contents: FileContents) -> str:
        campaign = restore_campaign(contents=contents, user=self.user)
        messages.success(
            self.request,
            f"{campaign} is restored. Invite the players, then edit each character to give it "
            "to its player.",
        )
        return campaign.get_absolute_url()
