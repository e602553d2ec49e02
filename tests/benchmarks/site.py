"""A real server with a campaign of a given size, and the requests that are timed on it."""

import http.client
import json
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from tests.support.servers import Installation


@contextmanager
def site(*, lines, campaigns=1, database_url=""):
    with tempfile.TemporaryDirectory() as folder:
        settings = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.settings"}
        installation = Installation(folder, DATABASE_URL=database_url, **settings)
        installation.output("token", "gm", "--create")
        build = [sys.executable, "-m", "tests.benchmarks.build", str(lines), str(campaigns)]
        ids = json.loads(subprocess.check_output(build, env=installation.env))
        with installation.serve() as server:
            yield Site(server, ids)


class Site:
    def __init__(self, server, ids):
        self.server, self.ids = server, ids
        self.link = http.client.HTTPConnection("127.0.0.1", server.port, timeout=300)
        api, pages = f"/api/v1/campaigns/{ids['campaign']}", f"/c/{ids['campaign']}"
        self.api, self.character_page = api, f"{pages}/characters/{ids['party'][0]}/"
        self.gm = {"Authorization": f"Bearer {ids['gm']}", "Content-Type": "application/json"}
        player = {"Authorization": f"Bearer {ids['player']}"}
        browser = {"Cookie": "=".join(ids["session"]), "Accept-Encoding": "gzip"}
        fight = json.dumps({"participants": ids["party"], "foes": [{"count": 6, "hit_points": 20}]})
        self.requests = {
            "read floor": ("GET", f"/floor/read/{ids['campaign']}/", None, {}),
            "poll": ("GET", ids["poll"], None, browser),
            "no changes": ("GET", f"{api}/changes/?after={ids['changes']}", None, player),
            "standings": ("GET", f"{api}/standings/", None, player),
            "ledger page": ("GET", f"{api}/characters/{ids['party'][0]}/ledger/", None, player),
            "combat preview": ("POST", f"{api}/combats/?preview=true", fight, self.gm),
            "character page": ("GET", self.character_page, None, browser),
            "home page": ("GET", f"{pages}/home/", None, browser),
            "party page": ("GET", f"{pages}/", None, browser),
            "write floor": ("POST", f"/floor/write/{ids['spare']}/", None, {}),
            "record a combat": ("POST", f"{api}/combats/", fight, self.gm),
        }

    def seconds(self, name):
        return self._seconds(*self.requests[name])

    def seconds_to_void_the_first_line(self):
        path = f"{self.api}/events/{self.ids['first_events'].pop(0)}/void/"
        return self._seconds("POST", path, json.dumps({"reason": "A slip"}), self.gm)

    def reconnect(self):
        """The server closes a connection that has been idle."""
        self.link.close()

    def _seconds(self, *request):
        started = time.perf_counter()
        self.link.request(*request)
        reply = self.link.getresponse()
        body = reply.read()
        seconds = time.perf_counter() - started
        assert reply.status < 300, (request[1], reply.status, body[:300])
        return seconds
