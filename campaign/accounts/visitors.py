"""Who is asking, for django-axes and for the first account."""

from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_ipv46_address
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from campaign.accounts import rules


def client_address(request: HttpRequest) -> str | None:
    # The proxy appends the address that it saw. Anything before that, the client wrote.
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    if settings.RENOWN_BEHIND_PROXY and _is_address(forwarded):
        return forwarded
    return request.META.get("REMOTE_ADDR")


def _is_address(text: str) -> bool:
    try:
        validate_ipv46_address(text)
    except ValidationError:
        return False
    return True


def is_at_the_server(request: HttpRequest) -> bool:
    """From this very machine, and not by way of a proxy that runs on it."""
    return (
        request.META["REMOTE_ADDR"] in ("127.0.0.1", "::1", "::ffff:127.0.0.1")
        and split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS
        and not settings.RENOWN_URL
        and not any(name in request.headers for name in ("Forwarded", "X-Forwarded-For"))
    )


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Folded, so that another spelling of a name earns no more guesses."""
    return rules.fold((credentials or {}).get("username") or "")[: rules.USERNAME_LENGTH]


def locked_out(request: HttpRequest, response: HttpResponse, credentials: Any) -> HttpResponse:
    """The sign-in form itself says why, so that an invite behind it is not lost."""
    response.status_code = 429
    return response
