"""Any mix of events and mistakes, against a model written from the rules alone."""

import random
from decimal import Decimal

import pytest

from characters.services.verify import verify
from tests.support.table import foes

pytestmark = pytest.mark.postgres  # the journal's queries, under random play

COSTS = {1: 3_000, 2: 6_000, 3: 12_000, 4: 24_000, 5: 48_000}
TODAY = 12


def replay(entries, *, adult):
    rank, box = int(adult), Decimal(0)
    for _, what in sorted(entries, key=lambda entry: entry[0]):
        if what == "rite":
            rank = max(rank, 1)
        elif isinstance(what, tuple):
            rank, box = what
        else:
            box = max(box + what, 0)
        while rank and box >= COSTS.get(rank, 50_000):
            rank, box = rank + 1, box - COSTS.get(rank, 50_000)
    return rank, f"{box:.2f}"


class Play:
    def __init__(self, table, seed):
        self.table, self.chance = table, random.Random(seed)
        self.towns = [table.haven, table.new("communities/", name="Cambol")]
        self.adult, self.child = table.adult(), table.adult(adult=False)
        self.standing = {}  # event id -> (its place in the order, its kind's path, ledgers, what)
        self.count = 0
        table.clock(TODAY)

    def award(self):
        who = self.chance.sample([self.adult, self.child], self.chance.randint(1, 2))
        where = self.chance.sample(self.towns, self.chance.randint(1, 2))
        points = Decimal(self.chance.randint(-300_000, 900_000)) / 100
        body = {"type": "adjustment", "characters": who, "communities": where, "reason": "Deed"}
        return (
            "awards/",
            body | {"points": str(points)},
            [(c, t) for c in who for t in where],
            points,
        )

    def combat(self):
        hit_points, town = self.chance.randint(1, 900), self.chance.choice(self.towns)
        party = [self.adult, self.child]
        body = {"participants": party, "communities": [town], "foes": [foes(1, hit_points)]}
        return "combats/", body, [(each, town) for each in party], Decimal(hit_points * 5)

    def opening(self):
        town, rank, points = self.chance.choice(self.towns), self.chance.randint(1, 4), 100
        body = {"character": self.adult, "community": town, "rank": rank, "points": points}
        return "opening-balances/", body, [(self.adult, town)], (rank, Decimal(points))

    def rite(self):
        return "rites/", {"character": self.child}, [(self.child, t) for t in self.towns], "rite"

    def record(self, make, path=None, number=None):
        own_path, body, ledgers, what = make()
        body["day"] = self.chance.randint(1, TODAY)
        previewed = self.table.preview(path or own_path, **body)
        recorded = self.table.post(path or own_path, **body)
        assert (
            previewed | {"id": recorded["id"], "recorded_at": recorded["recorded_at"]} == recorded
        )
        self.count += 1
        self.standing[recorded["id"]] = ((body["day"], number or self.count), make, ledgers, what)
        return recorded

    def step(self):
        move = self.chance.choice(["new"] * 3 + ["void", "amend"] * bool(self.standing))
        if move == "new":
            had_rite = any(what == "rite" for *_, what in self.standing.values())
            kinds = [self.award, self.award, self.combat, self.opening] + [self.rite] * (
                not had_rite
            )
            return self.record(self.chance.choice(kinds))
        event = self.chance.choice(list(self.standing))
        (_, number), make, *_ = self.standing.pop(event)
        if move == "amend":
            return self.record(make, f"events/{event}/amend/", number)
        previewed = self.table.preview(f"events/{event}/void/", reason="A slip")
        voided = self.table.void(event)
        assert previewed == voided
        return voided

    def expected(self, ledger, before=(TODAY + 1, 0)):
        entries = [
            (at, what)
            for at, _, ledgers, what in self.standing.values()
            if ledger in ledgers and at < before
        ]
        return replay(entries, adult=ledger[0] == self.adult)

    def check_the_journal(self):
        """Each event tells of the standings just before and just after it, as they are now."""
        for event in self.table.list("events/"):
            changes = {(each["character"], each["community"]): each for each in event["changes"]}
            if event["id"] not in self.standing:
                assert not changes
                continue
            (day, number), *_ = self.standing[event["id"]]
            assert changes.keys() == {
                (each["character"], each["community"]) for each in event["lines"]
            }
            for ledger, change in changes.items():
                assert side(change["before"]) == self.expected(ledger, (day, number))
                assert side(change["after"]) == self.expected(ledger, (day, number + 1))


def side(standing):
    return standing["rank"], standing["points"]


@pytest.mark.parametrize("seed", range(4))
def test_standings_equal_a_replay_and_a_preview_equals_what_is_recorded(table, seed):
    play = Play(table, seed)
    for _ in range(25):
        was = {(row["character"], row["community"]): side(row) for row in table.list("standings/")}
        event = play.step()
        now = {(row["character"], row["community"]): side(row) for row in table.list("standings/")}
        moved = {(each["character"], each["community"]): each for each in event["today"]}
        for ledger, standing in now.items():
            assert standing == play.expected(ledger)
            assert standing == (
                side(moved[ledger]["after"]) if ledger in moved else was.get(ledger, standing)
            )
        play.check_the_journal()
    assert verify(table.viewer()) == []
