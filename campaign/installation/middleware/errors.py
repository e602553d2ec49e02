"""Errors that no view gave, in the shape that their reader expects."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

API = "/api/v1/"


def refuse(request: HttpRequest, status: int, code: str, detail: str) -> HttpResponse:
    """An error in the API's shape, or as a page that needs no database."""
    if request.path_info.startswith(API):
        kind = "server_error" if status >= 500 else "client_error"
        error = {"code": code, "detail": detail, "attr": None}
        return JsonResponse({"type": kind, "errors": [error]}, status=status)
    page = render_to_string([f"{status}.html", "400.html"], {"code": code, "detail": detail})
    return HttpResponse(page, status=status)


class JsonErrors(MiddlewareMixin):
    """Gives the API's shape to errors that never reached it, such as a mistyped path."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if (
            response.status_code >= 400
            and request.path_info.startswith(API)
            and response.get("Content-Type", "").startswith("text/html")
        ):
            status = HTTPStatus(response.status_code)
            return refuse(request, status.value, status.name.lower(), f"{status.phrase}.")
        return response
