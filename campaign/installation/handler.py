"""The network's side of a request is on the event loop, and Django's side in one of a few threads.

So a slow client holds neither a thread nor a lock. Django's own ASGI handler would start a thread,
and a database connection, for every request, and changes threads at every middleware.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase

from campaign.installation.middleware.availability import disk_full
from campaign.installation.middleware.errors import refuse
from campaign.installation.middleware.limits import body_limit, body_size
from campaign.rules import limits

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]

IN_MEMORY = 64 * 1024  # a larger body waits in a temporary file
MOST_HELD = 8 * limits.UPLOAD_BYTES  # of all the unfinished bodies together
MOST_DISCARDED = 4 * limits.UPLOAD_BYTES


class Handler(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()
        self.threads = ThreadPoolExecutor(settings.RENOWN_THREADS, "request")
        self.bytes_held = 0

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(IN_MEMORY) as body:
            request, arriving, refusal = ASGIRequest(scope, body), _chunks(receive), None
            # One that is too large is not waited for: RequestLimits refuses it by its headers.
            if 0 < body_size(request) <= body_limit(request):
                refusal = await self.read_body(request, arriving, body)
            response = refusal or await asyncio.get_running_loop().run_in_executor(
                self.threads, self.respond, request
            )
            with closing(response):
                await _send(response, send)
        if body_size(request):
            await _discard(arriving)

    async def read_body(
        self, request: HttpRequest, arriving: AsyncIterator[bytes], body: IO[bytes]
    ) -> HttpResponseBase | None:
        """Gather the whole body, or say why that failed."""
        size, arrived = body_size(request), 0
        try:
            async for chunk in arriving:
                arrived += len(chunk)
                self.bytes_held += len(chunk)
                if size > limits.BODY_BYTES and self.bytes_held > MOST_HELD:
                    detail = "Too many uploads are arriving at once. Try again in a moment."
                    return refuse(request, 503, "busy", detail)
                body.write(chunk)
            body.seek(0)
        except OSError as error:
            return disk_full(request, error)
        finally:
            self.bytes_held -= arrived
        if arrived < size:
            return refuse(request, 408, "incomplete", "Only a part of the request arrived.")
        return None

    def respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            close_old_connections()  # here, since a connection belongs to its thread


async def _chunks(receive: Receive) -> AsyncIterator[bytes]:
    """A body, until it ends, its sender hangs up, or nothing comes for too long."""
    more = True
    with suppress(TimeoutError):
        while more:
            async with asyncio.timeout(limits.STALL_SECONDS):
                message = await receive()
            more = message.get("more_body", False)
            yield message.get("body", b"")


async def _discard(arriving: AsyncIterator[bytes]) -> None:
    """What is left of a refused body. Hung up on, its sender would never see the answer."""
    discarded = 0
    async for chunk in arriving:
        discarded += len(chunk)
        if discarded > MOST_DISCARDED:
            return


async def _send(response: Any, send: Send) -> None:
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    headers = [(k.encode(), v.encode("latin-1")) for k, v in [*response.items(), *cookies]]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    if response.streaming:  # from a file: off its thread, it cannot use the database
        for part in response:
            await send({"type": "http.response.body", "body": part, "more_body": True})
    last = b"" if response.streaming else response.content
    await send({"type": "http.response.body", "body": last})
