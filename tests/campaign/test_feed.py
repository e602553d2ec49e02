"""The changes feed, and the documented client's mirror that follows it."""

import random
import runpy
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone

from campaign.core.changes.reading import forget_before
from campaign.core.stories import feed
from tests.campaign.test_client import CLIENT
from tests.support.table import foes

client = runpy.run_path(str(CLIENT))


class InProcess(client["Renown"]):
    def __init__(self, table, by):
        self.table, self.by = table, by

    def call(self, path):
        if path.startswith("http"):
            path = "{0.path}?{0.query}".format(urlsplit(path))
        answer = self.table.send("GET", path, by=self.by)
        assert answer.status_code in (200, 404)
        return answer.json() if answer.status_code == 200 else None


def after(table, cursor, by="gm"):
    return table.get(f"changes/?after={cursor}", by)


def types_since(table, act, by):
    cursor = table.get("changes/", by)["cursor"]
    act()
    answer = after(table, cursor, by)
    assert (answer["cursor"] != cursor) == bool(answer["results"])
    return {each["type"] for each in answer["results"]}


def test_it_begins_with_a_cursor_and_then_names_what_to_read_again(table):
    rex = table.adult(table.haven)
    first = table.get("changes/", "bob")
    assert (first["results"], first["more"]) == ([], False)
    award = table.award(rex, table.haven, 5)
    news = after(table, first["cursor"], "bob")
    assert news["results"] == [{"type": "event", "id": award}, {"type": "character", "id": rex}]
    assert after(table, news["cursor"], "bob") == news | {"results": []}


def test_a_secret_gives_no_result_and_moves_no_cursor(table):
    seekers = table.alliance["seekers"]
    spy = table.adult(seekers, secret=True, cover=table.haven, player="ann")
    notes = iter("abcdef")
    for act, by, types in [
        (lambda: table.award(spy, seekers, 5), "bob", set()),
        (lambda: table.award(spy, seekers, 5), "ann", {"event", "character"}),
        (lambda: table.patch(f"characters/{spy}/", notes=next(notes)), "bob", set()),
        (lambda: table.patch(f"characters/{spy}/", notes=next(notes)), "ann", {"character"}),
        (lambda: table.new("communities/", name="Cult", hidden=True), "ann", set()),
        (lambda: table.new("communities/", name="Sect", hidden=True), "gm", {"community"}),
        (lambda: table.post("unmaskings/", character=spy), "bob", {"everything"}),
        (lambda: table.patch("", house_rules={"rank_costs": [10]}), "bob", {"everything"}),
    ]:
        assert types_since(table, act, by) == types


def test_a_long_absence_is_paged(table, monkeypatch):
    monkeypatch.setattr(feed, "ENTRIES_AT_ONCE", 2)
    cursor = table.get("changes/")["cursor"]
    towns = [table.new("communities/", name=name) for name in "ABC"]
    first = after(table, cursor)
    second = after(table, first["cursor"])
    assert (first["more"], second["more"]) == (True, False)
    assert [each["id"] for each in first["results"] + second["results"]] == towns


def test_a_cursor_that_is_too_old_or_not_the_reader_s_says_to_start_over(table):
    old = table.get("changes/", "bob")["cursor"]
    table.new("communities/", name="Cambol")
    idle = table.get("changes/", "bob")["cursor"]
    table.new("communities/", name="Cult", hidden=True)
    the_gm_s = table.get("changes/")["cursor"]
    forget_before(timezone.now() + timedelta(seconds=1))

    start_over = {"results": [{"type": "everything", "id": None}], "cursor": idle, "more": False}
    for cursor in (old, "start", the_gm_s, "made-up"):
        assert after(table, cursor, "bob") == start_over
    assert after(table, idle, "bob")["results"] == []


class Game:
    """Random play. A move that the rules refuse changes nothing, which is a case too."""

    def __init__(self, table, seed):
        self.table, self.pick = table, random.Random(seed).choice
        seekers = table.alliance["seekers"]
        self.towns = [table.haven, seekers, table.new("communities/", name="Cult", hidden=True)]
        self.party = [
            table.adult(table.haven, name="Tam", player="bob"),
            table.adult(seekers, secret=True, cover=table.haven, name="Ione", player="ann"),
            table.adult(name="Pike", adult=False),
        ]
        self.trip = table.new("adventures/", name="The dig", patron=self.towns[2])
        self.events, self.spares, self.loot = [], [], []
        table.clock(20)

    def send(self, method, path, into=None, **body):
        answer = self.table.send(method, path, body)
        assert answer.status_code < 500
        if into is not None and answer.status_code == 201:
            into.append(answer.json()["id"])

    def award_fields(self):
        return {
            "type": "adjustment",
            "characters": [self.pick(self.party)],
            "communities": [self.pick(self.towns)],
            "credit_own": self.pick([True, False]),
            "points": self.pick([-50, 900, 2_900]),
            "reason": "A favour",
        }

    def award(self):
        more = {"day": self.pick([5, 10, 20]), "adventure": self.pick([None, None, self.trip])}
        self.send("POST", "awards/", self.events, **self.award_fields(), **more)

    def fight(self):
        fallen = {"fallen": self.pick([[], self.party[2:]]), "mark_dead": True}
        fields = {"participants": self.party, "foes": [foes(2, 300)], **fallen}
        self.send("POST", "combats/", self.events, adventure=self.pick([None, self.trip]), **fields)

    def rite(self):
        self.send("POST", "rites/", self.events, character=self.party[2], day=self.pick([8, 20]))

    def close(self):
        self.send("POST", f"adventures/{self.trip}/close/", self.events)

    def void(self):
        event = self.pick(self.table.list("events/"))["id"]
        self.send("POST", f"events/{event}/void/", reason="A slip", dependents=True)

    def amend(self):
        event = self.pick(self.events or ["none"])
        self.send("POST", f"events/{event}/amend/", self.events, **self.award_fields())

    def reveal(self):
        self.send("PATCH", f"communities/{self.towns[2]}/", hidden=self.pick([True, False]))

    def unmask(self):
        self.send("POST", "unmaskings/", self.events, character=self.party[1])

    def rename(self):
        self.send("PATCH", f"characters/{self.pick(self.party)}/", name=self.pick(["Rex", "Ash"]))

    def add(self):
        self.send("POST", "communities/", self.spares, name="Cambol", hostile_to=[self.towns[0]])

    def delete(self):
        self.send("DELETE", f"communities/{self.pick(self.spares or ['none'])}/")
        self.send("DELETE", f"events/{self.pick(self.events or ['none'])}/")

    def find(self):
        looks = {"appearance": "a tube", "identified": False, "quantity": 2}
        self.send("POST", "artifacts/", self.loot, catalog="laser-rifle", **looks)

    def turn_in(self):
        gift = {"character": self.party[0], "community": self.pick(self.towns), "quantity": 1}
        artifact = self.pick(self.loot or ["none"])
        self.send("POST", "turn-ins/", self.events, artifact=artifact, **gift)

    def identify(self):
        self.send("PATCH", f"artifacts/{self.pick(self.loot or ['none'])}/", identified=True)

    def play(self):
        often = [self.award, self.fight, self.void, self.amend, self.turn_in]
        rare = [self.rite, self.close, self.reveal, self.unmask, self.rename, self.add]
        move = self.pick([*often, *often, *rare, self.delete, self.find, self.identify])
        move()
        return move.__name__


@pytest.mark.parametrize("seed", [0, 2, 7])
def test_a_mirror_kept_by_the_feed_alone_equals_a_full_read(table, seed):
    game = Game(table, seed)
    game.find()
    mirrors = {by: client["Mirror"](InProcess(table, by)) for by in ("gm", "bob")}
    for _ in range(30):
        move = game.play()
        for by, mirror in mirrors.items():
            mirror.catch_up()
            whole = client["Mirror"](mirror.api).things
            for type, things in whole.items():
                assert mirror.things[type] == things, f"{by}'s {type} after {move}"
