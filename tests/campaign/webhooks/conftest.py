import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

import pytest

from campaign.webhooks import transport


@dataclass
class Reply:
    status: int = 204
    body: bytes = b""
    headers: dict = field(default_factory=dict)
    trickle_until: threading.Event | None = None


@dataclass
class Heard:
    path: str
    headers: dict
    body: bytes


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        reply = self.server.replies.pop(0) if self.server.replies else Reply()
        self.server.heard.put(Heard(self.path, dict(self.headers), body))
        self.send_response(reply.status)
        while reply.trickle_until and not reply.trickle_until.wait(0.02):
            self.send_header("Still", "thinking")
            self.flush_headers()
        for name, value in {**reply.headers, "Content-Length": len(reply.body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """Answers 204, after any replies that it was told to give."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies = []
        self.heard = Queue()
        self.url = f"http://receiver.test:{self.server_port}/hook"

    def will_answer(self, *args, **kwargs):
        self.replies.append(Reply(*args, **kwargs))

    def all_heard(self):
        return list(self.heard.queue)

    def handle_error(self, *_):
        """A sender that hangs up on a slow answer is doing its job."""


@pytest.fixture(autouse=True)
def lookups(monkeypatch):
    """No test asks a name server: the receiver's name is loopback, and no other exists."""
    asked = []

    def resolve(host):
        asked.append(host)
        if host != "receiver.test":
            raise transport.socket.gaierror
        return ["127.0.0.1"]

    monkeypatch.setattr(transport, "resolve", resolve)
    return asked


@pytest.fixture
def receiver(settings):
    settings.RENOWN_WEBHOOK_ALLOW_PRIVATE = True
    with Receiver() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
