"""Players who do what a live page does: poll, and fetch the page when there is news."""

import asyncio
import gzip
import json
import random
import re
import subprocess
import sys
import time
from itertools import chain, repeat
from statistics import median

import pytest

POLL_EVERY, SEEN_WITHIN, GIVE_UP_AFTER = 2, 5, 30
BETWEEN_AWARDS = 0.1  # seconds from one table's to the next's
REFRESH = "HX-Request: true\r\nHX-Target: page\r\n"


class Phone:
    def __init__(self, port, cookie, page):
        self.port, self.cookie, self.page = port, cookie, page

    async def get(self, path, more=""):
        headers = f"Host: 127.0.0.1\r\nCookie: {self.cookie}\r\nAccept-Encoding: gzip\r\n{more}"
        self.writer.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n".encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        assert head.split()[1] in ("200", "204"), head
        length = re.search(r"content-length: (\d+)", head)
        body = await self.reader.readexactly(int(length[1])) if length else b""
        return head, gzip.decompress(body).decode() if body else ""

    async def load(self, more=""):
        _, html = await self.get(self.page, more)
        self.pulse = re.search(r'hx-get="(/pulse/[^"]+)"', html)[1]
        return html

    async def open(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        await self.load()

    async def wait_to_see(self, words, first_poll):
        due = time.monotonic() + first_poll
        while True:
            await asyncio.sleep(due - time.monotonic())
            due += POLL_EVERY
            head, _ = await self.get(self.pulse)
            if "hx-trigger: news" in head and words in await self.load(REFRESH):
                return time.monotonic()


async def play(server, table, phones):
    """An award at one table, and how long each of its players waits to see it."""
    chance = random.Random(table["number"])
    watching = [
        asyncio.create_task(phone.wait_to_see("Rear guard", chance.uniform(0, POLL_EVERY)))
        for phone in phones
    ]
    await asyncio.sleep(2 * POLL_EVERY + table["number"] * BETWEEN_AWARDS)
    award = {"type": "special", "characters": table["party"], "points": 7, "reason": "Rear guard"}
    path = f"/api/v1/campaigns/{table['id']}/awards/"
    reply = await asyncio.to_thread(server.request, "POST", path, award, token=table["token"])
    assert reply.status == 201
    awarded = time.monotonic()
    seen = await asyncio.wait_for(asyncio.gather(*watching), GIVE_UP_AFTER)
    return [at - awarded for at in seen]


async def game_night(server, tables):
    phones = [
        [
            Phone(server.port, cookie, f"/c/{table['id']}/characters/{character}/")
            for cookie, character in zip(table["cookies"], table["party"], strict=True)
        ]
        for table in tables
    ]
    for phone in chain(*phones):
        await phone.open()
    delays = await asyncio.gather(*map(play, repeat(server), tables, phones))
    for phone in chain(*phones):
        phone.writer.close()
    return sorted(chain(*delays))


@pytest.mark.parametrize(("tables", "players"), [(1, 60), (100, 6)])
def test_every_player_sees_an_award_within_five_seconds(installation, tables, players):
    with installation.serve("--workers", "2") as server:
        seating = [sys.executable, "-m", "tests.stress.seating", str(tables), str(players)]
        seated = json.loads(subprocess.check_output(seating, env=installation.env))
        delays = asyncio.run(game_night(server, seated))
    print(f"\nSeen by half after {median(delays):.1f} s, and by all after {delays[-1]:.1f} s")
    assert delays[-1] <= SEEN_WITHIN
