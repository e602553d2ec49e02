"""The way from a socket to a view, with the socket played by a queue."""

import asyncio
import errno
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from campaign.installation import handler
from campaign.rules import limits

pytestmark = pytest.mark.urls("tests.campaign.accounts.urls")

MB = 1024 * 1024
HANG_UP = {"type": "http.disconnect"}


def part(body, *, more=True):
    return {"type": "http.request", "body": body, "more_body": more}


def post(path, size, *messages):
    """After its messages, the client sends nothing more."""
    sent, arriving = [], asyncio.Queue()
    for message in messages:
        arriving.put_nowait(message)

    async def send(message):
        sent.append(message | {"unread": arriving.qsize()})

    headers = [(b"host", b"localhost"), (b"content-length", b"%d" % size)]
    scope = {"type": "http", "method": "POST", "path": path, "headers": headers}
    with ThreadPoolExecutor() as thread:  # after a browser test, this one has Playwright's loop
        thread.submit(asyncio.run, handler.Handler()(scope, arriving.get, send)).result()
    start, end = sent
    return SimpleNamespace(
        status=start["status"], text=end["body"].decode(), unread=(end["unread"], arriving.qsize())
    )


@pytest.fixture(autouse=True)
def _no_csrf(settings):
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "csrf" not in name]


def test_a_view_gets_the_whole_body():
    answer = post("/upload/", 2 * MB, part(b"x" * MB), part(b"x" * MB, more=False))
    assert (answer.status, answer.text) == (200, str(2 * MB))


@pytest.mark.parametrize("then", [[HANG_UP], []], ids=["hangs up", "stalls"])
def test_half_a_body_reaches_no_view(monkeypatch, then):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.01)
    assert post("/echo/", 200, part(b"points=10"), *then).status == 408


@pytest.mark.parametrize(("path", "size"), [("/echo/", MB + 1), ("/upload/", 50 * MB + 1)])
def test_too_much_is_refused_first_and_discarded_afterwards(path, size):
    answer = post(path, size, part(b"x"), HANG_UP)
    assert (answer.status, answer.unread) == (413, (2, 0))


def test_unfinished_uploads_cannot_fill_the_disk_or_crowd_out_a_form(monkeypatch):
    monkeypatch.setattr(handler, "MOST_HELD", 10)
    upload = post("/api/v1/upload/", 2 * MB, part(b"x" * 2 * MB, more=False))
    assert upload.status == 503
    assert "Too many uploads" in upload.text
    assert post("/echo/", 20, part(b"x" * 20, more=False)).status == 200


def test_a_body_with_no_room_on_the_disk(monkeypatch):
    def write(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(handler.SpooledTemporaryFile, "write", write)
    answer = post("/echo/", 2, part(b"x"), part(b"x", more=False))
    assert (answer.status, answer.unread) == (503, (1, 0))
    assert "disk is full" in answer.text
