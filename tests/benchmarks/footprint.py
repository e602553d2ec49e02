"""A worker's memory over 50,000 requests, and what a phone downloads. Linux only."""

import re
import shutil
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.site import site
from tests.browser.conftest import STAY_OFFLINE

# Mostly polls, as at a table.
MIX = ["poll"] * 44 + [
    "standings",
    "ledger page",
    "combat preview",
    "character page",
    "party page",
    "record a combat",
]
REQUESTS, STAGES = 50_000, 5


def worker_megabytes(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    statuses = [Path(f"/proc/{child}/status").read_text() for child in children]
    return max(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) / 1024


def memory(served):
    sizes = []
    for _ in range(STAGES):
        for name in islice(cycle(MIX), REQUESTS // STAGES):
            served.seconds(name)
        sizes.append(worker_megabytes(served.server))
    print(
        f"\nA worker after each {REQUESTS // STAGES:,} requests:",
        *(f"{size:.1f}" for size in sizes),
        "MB (target 120)",
    )
    print(f"Last ÷ first: {sizes[-1] / sizes[0]:.3f} ×")


def downloads(served):
    fetched = """performance.getEntries()
        .filter((entry) => entry.transferSize).map((entry) => [entry.name, entry.transferSize])"""
    name, value = served.ids["session"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=STAY_OFFLINE
        )
        # What passes through a service worker is reported at its uncompressed size, or as nothing.
        page = browser.new_page(base_url=served.server.url, service_workers="block")
        page.context.add_cookies([{"name": name, "value": value, "url": served.server.url}])
        for visit in ("first", "second"):
            page.goto("about:blank")
            page.goto(served.character_page)
            files = dict(page.evaluate(fetched))
            static = sum("/static/" in url for url in files)
            print(f"A {visit} visit: {sum(files.values()) / 1000:.1f} KB, {static} static files")


if __name__ == "__main__":
    with site(lines=10_000) as served:
        memory(served)
        downloads(served)
