"""Each stated limit, with the server's memory and the client's patience capped."""

import http.client
import json
import resource
from pathlib import Path

from tests.stress.remote import Remote

MEMORY, SECONDS = 512 * 2**20, 5


def cap_memory(server):
    pid = server.process.pid
    for worker in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        resource.prlimit(int(worker), resource.RLIMIT_DATA, (MEMORY, MEMORY))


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
