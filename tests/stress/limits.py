"""Each stated limit, with the server's memory and the client's patience capped."""

import http.client
import json
import resource
import time
from contextlib import ExitStack, closing
from statistics import median

from tests.stress.remote import Remote
from tests.support.servers import children_of

MEMORY, SECONDS = 512 * 2**20, 5
STALLED = 50


def cap_memory(server):
    for worker in children_of(server.process.pid):
        resource.prlimit(worker, resource.RLIMIT_DATA, (MEMORY, MEMORY))


def status_of(table, path, body="", *, claims=None):
    """With `claims`, the body is only announced: the refusal must not wait for it."""
    body = body if isinstance(body, str) else json.dumps(body)
    headers = {"Authorization": f"Bearer {table.token}", "Content-Type": "application/json"}
    link = http.client.HTTPConnection("127.0.0.1", table.server.port, timeout=SECONDS)
    url = f"/api/v1/campaigns/{table.id}/{path}"
    link.request("POST", url, body, headers | {"Content-Length": str(claims or len(body))})
    status = link.getresponse().status
    link.close()
    return status


def test_every_limit_refuses_quickly(installation):
    with installation.serve() as server:
        table = Remote(server)
        cap_memory(server)
        fight = {"participants": table.party, "foes": [{"hit_points": 1}]}
        too_much = [
            ("communities/", {"name": "x" * 201}),
            ("communities/", {"name": "x", "description": "x" * 20_001}),
            ("combats/", fight | {"participants": ["x"] * 150_000}),
            ("combats/", fight | {"foes": [{}] * 200_000}),
            ("combats/", fight | {"foes": [{"count": 100_001, "hit_points": 1}]}),
            ("combats/", fight | {"foes": [{"hit_points": 100_001}]}),
            ("combats/", fight | {"foes": [{"count": 100_000, "hit_points": 100_000}] * 100}),
            ("combats/", dict.fromkeys(map(str, range(50_000)))),
            ("combats/", "[" * 1_000_000),
            ("awards/", table.award("x", points="1000000000.01")),
            ("awards/", table.award("x", points="9" * 900_000)),
            ("clock/", {"day": 3_602}),
            ("clock/", '{"day": ' + "9" * 900_000 + "}"),
        ]
        assert [status_of(table, *each) for each in too_much] == [400] * len(too_much)
        assert status_of(table, "awards/", claims=2**20 + 1) == 413
        assert status_of(table, "imports/", claims=50 * 2**20 + 1) == 413
        assert table.list("events/") == []
        # The most that is allowed is as quick.
        assert status_of(table, "awards/", table.award("x", points=1_000_000_000)) == 201
        assert status_of(table, "clock/", {"day": 3_601}) == 201


def test_the_rate_limit(installation):
    installation.env["RENOWN_RATE_LIMIT"] = "20"
    with installation.serve() as server:
        table = Remote(server)  # eight requests
        statuses = [status_of(table, "communities/", {"name": "Weir"}) for _ in range(14)]
        assert statuses == [201] * 12 + [429] * 2


def award_time(table):
    times = []
    for _ in range(40):
        started = time.perf_counter()
        assert status_of(table, "awards/", table.award("x")) == 201
        times.append(time.perf_counter() - started)
    return median(times)


def test_bodies_that_stall_hold_nobody_up(installation):
    with installation.serve() as server, ExitStack() as stalled:
        table = Remote(server)
        usual = award_time(table)
        api = {"Authorization": f"Bearer {table.token}", "Content-Type": "application/json"}
        form = {
            "Cookie": f"csrftoken={'x' * 32}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        for _ in range(STALLED):
            for start in ((f"/api/v1/campaigns/{table.id}/awards/", api), ("/sign-in/", form)):
                stalled.enter_context(closing(server.stall(*start)))
        assert server.request("GET", "/healthz").status == 200
        ratio = award_time(table) / usual
        print(f"\nAmong {2 * STALLED} stalled bodies, an award takes {ratio:.2f} times as long")
        assert ratio < 3
