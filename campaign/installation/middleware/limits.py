"""What is refused by its address and headers alone."""

from typing import Any

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.deprecation import MiddlewareMixin

from campaign.installation.middleware.errors import refuse
from campaign.rules import limits


def body_size(request: HttpRequest) -> int:
    return int(request.META.get("CONTENT_LENGTH") or 0)


def body_limit(request: HttpRequest) -> int:
    """A view with `takes_uploads` may be sent more. It is looked up only when that matters."""
    if body_size(request) > limits.BODY_BYTES and _takes_uploads(request.path_info):
        return limits.UPLOAD_BYTES
    return limits.BODY_BYTES


def _takes_uploads(path: str) -> bool:
    try:
        view = resolve(path).func
    except Resolver404:
        return False
    # Django keeps a view's class as `view_class`, and DRF as `cls`.
    owners = (view, getattr(view, "view_class", None), getattr(view, "cls", None))
    return any(getattr(owner, "takes_uploads", False) for owner in owners)


class RequestLimits(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        # PostgreSQL cannot so much as look for a null character.
        if "\0" in request.path_info:
            raise Http404
        if "%00" in request.META.get("QUERY_STRING", ""):
            return refuse(request, 400, "null_character", "The address has a null character.")
        try:
            request.GET  # noqa: B018 (it is parsed when first read)
        except TooManyFieldsSent:
            most = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
            detail = f"The address has more than {most:,} parameters."
            return refuse(request, 400, "too_many_parameters", detail)

        if not request.META.get("CONTENT_LENGTH") and "HTTP_TRANSFER_ENCODING" in request.META:
            # Django would take a chunked body for an empty one.
            return refuse(request, 411, "length_required", "Send a Content-Length header.")
        if body_size(request) > (limit := body_limit(request)):
            detail = f"That is more than the {limit // 2**20} MB that can be sent here."
            return refuse(request, 413, "too_large", detail)
        return None
