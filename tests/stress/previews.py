"""The longest previews there are, while someone else records awards in the same campaign."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.benchmarks.site import site
from tests.characters.sheets.samples import LOG, as_csv

LINES, DRAFTS, ROBOTS = 20_000, 100, 3
IMPORTED = 24_999  # with the headings, as many rows as a sheet may have
MOST_AWARDS = 20  # that a writer may be kept waiting for
SIGN_IN = """
from django.test import Client
from campaign.accounts.models import User
(client := Client()).force_login(User.objects.get(username="gm"))
print(client.cookies.output(attrs=[], header=""))
"""


class LongCampaign:
    def __init__(self, built):
        self.server, self.ids, self.api = built.server, built.ids, built.api
        cookie = self.server.installation.output("shell", "-v0", "-c", SIGN_IN)
        self.browser = {"Cookie": cookie.strip()}
        self.award = {"type": "special", "points": 1, "reason": "x"}
        self.award["characters"] = self.ids["party"][:1]

    def send(self, method, path, body=None):
        url = path if path.startswith("/") else f"{self.api}/{path}"
        reply = self.server.request(method, url, body, token=self.ids["gm"])
        assert reply.status < 300, (path, reply.body[:300])
        return reply.json()

    def new(self, path, **body):
        return self.send("POST", path, body)["id"]

    def preview(self, path, **body):
        return lambda: self.send("POST", f"{path}?preview=true", body)

    def page(self, path):
        def get():
            url = f"/c/{self.ids['campaign']}/{path}"
            assert self.server.request("GET", url, headers=self.browser).status == 200

        return get

    def seconds_for_an_award(self):
        return seconds(lambda: self.new("awards/", **self.award))

    def import_a_log(self):
        installation = self.server.installation
        rows = ([1 + n % 999, "Rex 1", "Haven", 5, f"Deed {n}"] for n in range(IMPORTED))
        (file := installation.folder / "log.csv").write_bytes(as_csv([LOG[0], *rows]))
        installation.output("import", file, "--as=gm", f"--campaign={self.ids['campaign']}")
        return self.send("GET", "events/?kind=import")["results"][0]["id"]

    def long_previews(self):
        party, first = self.ids["party"], self.ids["first_events"][0]
        fight = {"participants": party, "foes": [{"count": 6, "hit_points": 20}]}
        trip, town = self.new("adventures/", name="Trip"), self.send("GET", "standings/")
        town = town["results"][0]["community"]
        child = self.new("characters/", name="Pike", kind="humanoid", community=town)
        for _ in range(DRAFTS):
            self.new("combats/", adventure=trip, **fight | {"participants": [*party, child]})
        stock = self.send("GET", "/api/v1/rules/robot-parts/")["stock_designs"][0]["parts"]
        for _ in range(ROBOTS):
            self.new(
                "robot-acceptances/", design=self.new("robot-designs/", name="Tin", parts=stock)
            )
        yield "rank_costs", self.preview("house-rule-changes/", house_rules={"rank_costs": [9]})
        yield "the Close page", self.page(f"adventures/{trip}/close/")
        yield "the first event's Void page", self.page(f"journal/{first}/void/")
        yield "its Amend page", self.page(f"journal/{first}/amend/")
        yield "a rite", self.preview("rites/", character=child, day=1)
        yield "3,600 days with robots", self.preview("clock/", day=4_600)
        yield "the town's Delete page", self.page(f"communities/{town}/delete/")
        yield "voiding an import", self.page(f"journal/{self.import_a_log()}/void/")


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def test_no_preview_keeps_a_writer_waiting(installation):
    with site(lines=LINES, database_url=installation.env["DATABASE_URL"]) as built:
        campaign, waits = LongCampaign(built), {}
        for name, preview in campaign.long_previews():
            usual = median(campaign.seconds_for_an_award() for _ in range(20))
            alone = seconds(preview)
            with ThreadPoolExecutor(1) as pool:
                under_way = pool.submit(preview)
                times = [campaign.seconds_for_an_award()]
                while not under_way.done():
                    times.append(campaign.seconds_for_an_award())
                under_way.result()
            waits[name] = max(times) / usual
            print(f"{name}: {alone:.2f} s; the slowest award took {waits[name]:.1f} usual ones")
    assert max(waits.values()) < MOST_AWARDS, waits
