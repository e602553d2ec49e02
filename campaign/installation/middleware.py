"""What is settled for every request, before and after its view."""

import logging
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.db import InterfaceError, OperationalError, connection
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from campaign.rules import limits

logger = logging.getLogger(__name__)

API = "/api/v1/"


def refuse(request: HttpRequest, status: int, code: str, detail: str) -> HttpResponse:
    """An error in the API's shape, or as a page that needs no database."""
    if request.path_info.startswith(API):
        kind = "server_error" if status >= 500 else "client_error"
        error = {"code": code, "detail": detail, "attr": None}
        return JsonResponse({"type": kind, "errors": [error]}, status=status)
    page = render_to_string([f"{status}.html", "400.html"], {"detail": detail})
    return HttpResponse(page, status=status)


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)


class Availability(Middleware):
    """Answers /healthz, and 503 to any request that finds the database away."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Not a view: a load balancer asks by any host name, and without TLS.
        if request.path_info != "/healthz":
            return self.get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        except (InterfaceError, OperationalError) as error:
            return self.unavailable(request, error)
        return HttpResponse("ok\n", content_type="text/plain")

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InterfaceError | OperationalError):
            return self.unavailable(request, error)
        return None

    def unavailable(self, request: HttpRequest, error: Exception) -> HttpResponse:
        logger.error("The database did not answer: %s", error)
        if pool := getattr(connection, "pool", None):
            pool.check()  # or each of its dead connections would fail a request of its own
        response = refuse(
            request, 503, "unavailable", "The database is not answering. Try again in a moment."
        )
        response["Retry-After"] = "5"
        return response


class JsonErrors(Middleware):
    """Gives the API's shape to errors that never reached it, such as a mistyped path."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if (
            response.status_code >= 400
            and request.path_info.startswith(API)
            and response.get("Content-Type", "").startswith("text/html")
        ):
            status = HTTPStatus(response.status_code)
            return refuse(request, status.value, status.name.lower(), f"{status.phrase}.")
        return response


class RequestLimits(Middleware):
    """Refuses a request by its headers alone. A view with `takes_uploads` may be sent more."""

    def process_view(self, request: HttpRequest, view: Any, *_: Any) -> HttpResponse | None:
        # PostgreSQL cannot so much as look for a null character.
        if "\0" in request.path_info:
            raise Http404
        if "%00" in request.META.get("QUERY_STRING", ""):
            return refuse(request, 400, "null_character", "The address has a null character.")

        length = request.META.get("CONTENT_LENGTH")
        if not length and "HTTP_TRANSFER_ENCODING" in request.META:
            # Django would take a chunked body for an empty one.
            return refuse(request, 411, "length_required", "Send a Content-Length header.")
        limit = limits.UPLOAD_BYTES if takes_uploads(view) else limits.BODY_BYTES
        if length and int(length) > limit:
            detail = f"That is more than the {limit // 2**20} MB that can be sent here."
            return refuse(request, 413, "too_large", detail)
        return None


def takes_uploads(view: Any) -> bool:
    # Django keeps a view's class as `view_class`, and DRF as `cls`.
    owners = (view, getattr(view, "view_class", None), getattr(view, "cls", None))
    return any(getattr(owner, "takes_uploads", False) for owner in owners)
