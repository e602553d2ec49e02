"""Players who do what a live page does: poll, and fetch the page when there is news."""

import asyncio
import gzip
import json
import random
import re
import subprocess
import sys
import time

from tests.stress.remote import Remote

PLAYERS, POLL_EVERY, SEEN_WITHIN, GIVE_UP_AFTER = 500, 2, 5, 30
REFRESH = "HX-Request: true\r\nHX-Target: page\r\n"
SEAT_THEM = """
import json, sys, django
django.setup()
from django.test import Client
from campaign.accounts.models import User
from campaign.models import Seat
def session(number):
    seat = Seat.objects.create(
        campaign_id=sys.argv[1], user=User.objects.create_user(f"p{number}"), role="player"
    )
    browser = Client()
    browser.force_login(seat.user)
    return browser.cookies.output(attrs=[], header="").strip()
print(json.dumps([session(number) for number in range(int(sys.argv[2]))]))
"""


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


async def play(table, phones):
    chance, watching = random.Random(1), []
    for phone in phones:
        await phone.open()
        watching.append(
            asyncio.create_task(phone.wait_to_see("Rear guard", chance.uniform(0, POLL_EVERY)))
        )
    await asyncio.sleep(2 * POLL_EVERY)
    await asyncio.to_thread(table.new, "awards/", **table.award("Rear guard"))
    awarded = time.monotonic()
    seen = await asyncio.wait_for(asyncio.gather(*watching), GIVE_UP_AFTER)
    for phone in phones:
        phone.writer.close()
    return sorted(at - awarded for at in seen)


def test_500_players_see_an_award_within_five_seconds(installation):
    with installation.serve("--workers", "2") as server:
        table = Remote(server)
        seating = [sys.executable, "-c", SEAT_THEM, table.id, str(PLAYERS)]
        cookies = json.loads(subprocess.check_output(seating, env=installation.env))
        for number, character in enumerate(table.party):
            played = table.send("PATCH", f"characters/{character}/", {"player": f"p{number}"})
            assert played.status == 200
        phones = [
            Phone(server.port, cookie, f"/c/{table.id}/characters/{table.party[n % 6]}/")
            for n, cookie in enumerate(cookies)
        ]
        delays = asyncio.run(play(table, phones))
    print(f"\nSeen by half after {delays[PLAYERS // 2]:.1f} s, and by all after {delays[-1]:.1f} s")
    assert delays[-1] <= SEEN_WITHIN
