"""Every page of a big campaign, as its GM and as a player: its time in floors, and its size."""

import http.client
import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from statistics import median

from tests.support.postgres import Postgres
from tests.support.servers import Installation

MOST_FLOORS, MOST_KB = 20, 100
ROUNDS, WARM_UP, SHOWN = 9, 2, 15
SEARCHES = ("rex", "marsh wolves", "nothing has this")


def fetch(link, url, headers):
    started = time.perf_counter()
    link.request("GET", url, headers=headers)
    reply = link.getresponse()
    body = reply.read()
    is_a_page = reply.status == 200 and "attachment" not in reply.getheader(
        "Content-Disposition", ""
    )
    return time.perf_counter() - started, len(body), is_a_page


def weigh(link, floor, url, headers):
    """Its ratio and its KB, or None for a download or what is refused. Both take turns."""
    _, size, is_a_page = fetch(link, url, headers)
    if not is_a_page:
        return None
    turns = [(fetch(link, url, headers)[0], fetch(link, floor, {})[0]) for _ in range(ROUNDS)]
    own, floors = zip(*turns[WARM_UP:], strict=True)
    return median(own) / median(floors), size / 1000


def asked(built):
    for name, url, gm_only in built["pages"]:
        for who in ("gm",) if gm_only else ("gm", "player"):
            label = f"{name} {url.split('/')[-2]}" if name in ("record", "request-new") else name
            yield f"{label}, {who}", url, {"Cookie": built["cookies"][who]}
    for words in SEARCHES:
        query = f"{built['campaign']}/search/?q={words.replace(' ', '+')}"
        yield "a search, gm", f"/c/{query}", {"Cookie": built["cookies"]["gm"]}
        token = {"Authorization": f"Bearer {built['token']}"}
        yield "a search, API", f"/api/v1/campaigns/{query}", token


def measure(database):
    with ExitStack() as stack:
        url = stack.enter_context(Postgres(durable=True)).url if database == "postgresql" else ""
        settings = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.settings", "DATABASE_URL": url}
        installation = Installation(stack.enter_context(tempfile.TemporaryDirectory()), **settings)
        installation.output("token", "gm", "--create")
        build = [sys.executable, "-m", "tests.benchmarks.build_open_table"]
        built = json.loads(subprocess.check_output(build, env=installation.env))
        server = stack.enter_context(installation.serve())
        link = http.client.HTTPConnection("127.0.0.1", server.port, timeout=300)
        worst = {}
        for name, url, headers in asked(built):
            if figures := weigh(link, f"/floor/read/{built['campaign']}/", url, headers):
                worst[name] = tuple(map(max, zip(figures, worst.get(name, figures), strict=True)))
    return worst


def report(database, worst):
    ratios, sizes = zip(*worst.values(), strict=True)
    print(f"\n{database}: {len(worst)} pages, with a median of {median(ratios):.1f} × floor")
    print(f"Over {MOST_FLOORS} × floor: {sum(ratio > MOST_FLOORS for ratio in ratios)}")
    print(f"Over {MOST_KB} KB: {sum(size > MOST_KB for size in sizes)}. Most: {max(sizes):.0f}")
    slowest = sorted(worst.items(), key=lambda each: each[1], reverse=True)
    for place, (name, (ratio, size)) in enumerate(slowest):
        if place < SHOWN or ratio > MOST_FLOORS or size > MOST_KB or name.startswith("a search"):
            print(f"{name:40}{ratio:7.1f} ×{size:7.0f} KB", flush=True)


if __name__ == "__main__":
    for database in sys.argv[1:] or ("sqlite", "postgresql"):
        report(database, measure(database))
