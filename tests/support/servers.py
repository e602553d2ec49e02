"""Real `renown` processes, with the production settings, on loopback."""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

RENOWN = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def children_of(pid):
    return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"still waiting after {seconds} seconds"
        time.sleep(0.05)


class Installation:
    """A data folder and an environment. It is on SQLite unless given a DATABASE_URL."""

    def __init__(self, folder, **env):
        self.folder = Path(folder)
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "campaign.settings",
            "RENOWN_DATA_DIR": str(folder),
            "DATABASE_URL": "",
            "DJANGO_ALLOW_ASYNC_UNSAFE": "",
            **env,
        }

    def run(self, *args):
        command = [*RENOWN, *map(str, args)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=300)

    def output(self, *args):
        """What a command that must succeed prints."""
        done = self.run(*args)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def serve(self, *flags):
        return Server(self, flags)


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)


class Server:
    """`renown serve`, ready inside a `with`."""

    def __init__(self, installation, flags):
        self.installation, self.flags = installation, flags
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = installation.folder / f"serve-{self.port}.log"

    def __enter__(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*RENOWN, "serve", "--port", str(self.port), *self.flags],
                env=self.installation.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_until(self._is_ready)
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.kill()

    def kill(self):
        """End it and its workers at once, as a power cut would."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def _is_ready(self):
        assert self.process.poll() is None, self.log.read_text()
        with contextlib.suppress(OSError):
            return self.request("GET", "/healthz").status == 200

    def stall(self, path, headers):
        """Begin a POST and send only the first byte of its body. The caller closes the link."""
        link = http.client.HTTPConnection("127.0.0.1", self.port, 60)
        link.request("POST", path, "{", headers | {"Content-Length": "200"})
        return link

    def request(self, method, path, body=None, *, token=None, headers=None):
        """A dict or a list is sent as JSON."""
        headers = dict(headers or {})
        if isinstance(body, dict | list):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        if token:
            headers["Authorization"] = f"Bearer {token}"
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, 60)) as link:
            link.request(method, path, body, headers)
            reply = link.getresponse()
            return Reply(reply.status, reply.headers, reply.read())
