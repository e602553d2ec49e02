"""What each worker of `renown serve` runs."""

import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from campaign.rules import limits

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
django = get_wsgi_application()

# Every view is imported now, so that the first visitor does not wait for it.
get_resolver().url_patterns  # noqa: B018

# What is loaded by now stays for good, so the collector need never look at it again.
gc.freeze()

CHUNK = 64 * 1024


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    response = django(environ, start_response)
    if response.status_code == 413:
        return _hearing_out(response, environ["wsgi.input"])
    return response


def _hearing_out(response: Any, body: Any) -> Iterator[bytes]:
    """Answer at once, then discard the body: hung up on, its sender would never see the answer."""
    with closing(response):
        yield from response
    for _ in range(4 * limits.UPLOAD_BYTES // CHUNK):
        if not body.read(CHUNK):
            return
