from django.http import HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware


class SameMethodRedirect(HttpResponsePermanentRedirect):
    status_code = 308


class AppendSlash(CommonMiddleware):
    """Django's own answers 301, which clients follow as a GET: a write would seem to succeed."""

    response_redirect_class = SameMethodRedirect
