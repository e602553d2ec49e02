from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.inputs.shapes import serializer_for
from characters.inputs import StandingFilter
from characters.sheets.downloads import FORMATS, TABLES, download
from characters.sheets.selectors.recaps import recap_of


class SpreadsheetApi(CampaignApi):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """The path names the format. Only errors are JSON."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        parameters=[
            OpenApiParameter("table", location="path", enum=list(TABLES)),
            OpenApiParameter("ending", location="path", enum=list(FORMATS)),
            serializer_for(StandingFilter),
        ],
        responses={(200, media_type): OpenApiTypes.BINARY for media_type, _ in FORMATS.values()},
    )
    def get(self, request: Request, table: str, ending: str) -> HttpResponse:
        """The standings or the ledgers, as CSV or XLSX."""
        return download(self.viewer, table, ending, self.query(StandingFilter))


class RecapSerializer(serializers.Serializer):
    markdown = serializers.CharField()


class RecapApi(CampaignApi):
    @endpoint(gives=RecapSerializer)
    def get(self, request: Request, id: str) -> Response:
        """A closed adventure's recap, with only what every player may see."""
        return self.show(RecapSerializer, recap_of(self.viewer, id))
