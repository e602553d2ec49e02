from typing import Any

from django.http import HttpResponse
from django.utils.http import quote_etag
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.parsers import JSONParser
from campaign.core.api.schema import endpoint
from characters.portraits import images, selectors, services


class WhateverIsAccepted(DefaultContentNegotiation):
    """A client that asks for an image is not refused for not asking for JSON."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class PortraitApi(CampaignApi):
    parser_classes = [MultiPartParser, JSONParser]  # a DELETE may say that it is JSON
    content_negotiation_class: Any = WhateverIsAccepted
    takes_uploads = players_write = True

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """Reads the picture first, because a write holds the campaign's lock."""
        super().initial(request, *args, **kwargs)
        if self.writing:
            services.must_be_theirs(self.viewer, kwargs["id"])
        if request.method == "POST":
            self.image = images.portrait_from(request.FILES.get("file"))

    # The second type is the only one under which a generated client reads bytes.
    @extend_schema(
        responses={(200, images.MEDIA_TYPE, "application/octet-stream"): OpenApiTypes.BINARY}
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """A character's portrait, as WebP and 320 pixels square. With none, 404."""
        image = selectors.image_of(self.viewer, id)
        etag = quote_etag(selectors.digests(self.viewer)[id])
        return HttpResponse(image, images.MEDIA_TYPE, headers={"ETag": etag})

    @extend_schema(
        request=inline_serializer("Picture", {"file": serializers.FileField()}),
        responses={204: None},
    )
    def post(self, request: Request, id: str) -> Response:
        """Set a character's portrait from a JPEG, PNG, WebP or GIF. Their player may, or a GM."""
        services.set_portrait(self.viewer, id, self.image)
        return Response(status=204)

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Remove a character's portrait, so that their initials are shown."""
        services.remove_portrait(self.viewer, id)
        return Response(status=204)
