from typing import Any

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.archive.reading import Unreadable
from campaign.archive.services import restore_campaign
from campaign.archive.transfer import download, read_upload
from campaign.core.api.base import Api, CampaignApi
from campaign.core.selectors.table import viewer_for
from campaign.table.api.campaigns import CampaignSerializer


class ExportApi(CampaignApi):
    gm_only = needs_full_access = True

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> FileResponse:
        """The whole campaign as one file, with every secret."""
        return download(self.viewer)


class RestoreApi(Api):
    takes_uploads = True
    parser_classes = [MultiPartParser]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """Reads the file first, because on SQLite a write's transaction holds up all others."""
        super().initial(request, *args, **kwargs)
        if not self.writing:
            return
        try:
            self.contents = read_upload(request.FILES.get("file"))
        except Unreadable as error:
            raise ValidationError({"file": [error.detail]}, error.code) from None

    @extend_schema(
        request=inline_serializer("CampaignFile", {"file": serializers.FileField()}),
        responses={201: CampaignSerializer},
    )
    def post(self, request: Request) -> Response:
        """Restore a campaign file as a new campaign, with you as its GM."""
        campaign = restore_campaign(contents=self.contents, user=self.user)
        return self.show(CampaignSerializer, viewer_for(self.user, campaign.id), 201)
