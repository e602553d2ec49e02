"""Disuse, daylight, devices that are left on, and lamprey disks."""

import random

import pytest

from campaign.core.journal.recording import record
from campaign.table.events import ClockMove
from tests.artifacts.support import held
from tests.support.table import Table

YEAR = 365


class Loaded(random.Random):
    def __init__(self, *rolls):
        super().__init__()
        self.rolls = list(rolls)

    def randint(self, low, high):
        assert (low, high) == (1, 6)
        return self.rolls.pop(0)


def wait(table, day, *rolls):
    """Move the clock, which must make these rolls and no others."""
    dice = Loaded(*rolls)
    event = record(table.viewer(), ClockMove(day=day), chance=dice).event.id
    assert not dice.rolls
    return event


def power(table, stack, by="gm"):
    return table.get(f"artifacts/{stack}/cells/", by)


def charged(table):
    return sum(each["quantity"] for each in table.list("artifacts/") if each["powered"])


def detector(table, cell="c-cell", days=10):
    device = table.new("artifacts/", name="Detector")
    table.post("needs/", artifact=device, sets=[{"cell": cell, "shots": days}], shots_name="days")
    return device


def test_each_cell_goes_flat_after_its_own_years_and_only_the_gm_knows_when(table):
    cells = table.new("artifacts/", catalog="c-cell", quantity=3)
    table.post("artifacts/", catalog="h-cell")
    wait(table, YEAR)
    wait(table, 1 + YEAR, 2, 6, 2)
    assert held(table, "ann") == {None: [("C-cell", 3), ("H-cell", 1)]}
    assert power(table, cells)["flat_on"] == [1 + 2 * YEAR, 1 + 6 * YEAR]
    assert power(table, cells, "ann")["flat_on"] == []
    assert "flat on day" not in table.page(f"artifacts/{cells}/", "ann")
    assert not table.list("events/?kind=cell_ageing", "ann")

    wait(table, 2 * YEAR)
    assert charged(table) == 4
    later = wait(table, 1 + 2 * YEAR)
    assert charged(table) == 2
    table.void(later)
    assert charged(table) == 4
    wait(table, 1 + 6 * YEAR)
    assert charged(table) == 1


def test_use_starts_the_count_again_and_a_cell_keeps_its_roll_when_it_is_moved(table):
    rifle = table.new("artifacts/", catalog="laser-rifle")
    wait(table, 400, 2)
    table.post("firings/", artifact=rifle)
    assert power(table, rifle)["flat_on"] == [400 + 2 * YEAR]
    table.post("cell-unloads/", artifact=rifle)
    cell = table.list("artifacts/")[-1]["id"]
    table.post("cell-loads/", artifact=rifle, cells=cell)
    wait(table, 400 + 2 * YEAR)
    assert power(table, rifle)["shots"] == 0

    table.patch(f"artifacts/{rifle}/", powered=True)
    wait(table, 401 + 2 * YEAR)
    assert power(table, rifle)["shots"] == 5


def test_the_clock_leaves_an_unknown_thing_alone_until_it_is_known(table):
    tube = table.new("artifacts/", catalog="laser-rifle", identified=False)
    wait(table, 8 * YEAR)
    table.post("identifications/", artifact=tube)
    wait(table, 8 * YEAR + 1, 6)
    assert power(table, tube)["shots"] == 0


def test_an_s_cell_stays_charged_only_in_daylight(table):
    lit = table.new("artifacts/", catalog="s-cell", quantity=2, powered=False)
    table.post("artifacts/", catalog="s-cell")
    table.post("daylight-routines/", "ann", artifact=lit)
    wait(table, 7 * YEAR, 6)
    stacks = [(each["quantity"], each["marks"]) for each in table.list("artifacts/")]
    assert stacks == [(2, ["in daylight"]), (1, ["no power"])]
    rifle = table.new("artifacts/", catalog="laser-rifle")
    assert table.refusal("daylight-routines/", artifact=rifle) == "wrong_cell"


def test_the_clock_spends_the_days_of_a_device_that_is_on(table):
    device = detector(table)
    table.clock(3)
    table.post("device-switches/", "ann", artifact=device)
    assert table.refusal("device-switches/", artifact=device) == "already_so"
    table.clock(7)
    assert power(table, device)["shots"] == 6

    moved = table.clock(30)
    assert moved["follow_ups"][0]["summary"] == "Detector ran for 6 days, and gave out"
    assert (power(table, device)["shots"], power(table, device)["on"]) == (0, False)
    assert table.refusal("device-switches/", artifact=device) == "not_enough_power"
    table.void(moved["id"])
    table.post("device-switches/", artifact=device, on=False)
    table.clock(30)
    assert power(table, device)["shots"] == 6


def test_a_device_runs_for_ever_on_an_s_cell_in_daylight(table):
    device = detector(table, "s-cell", days=2)
    table.post("daylight-routines/", artifact=device)
    table.post("device-switches/", artifact=device)
    wait(table, 9 * YEAR)
    assert (power(table, device)["shots"], power(table, device)["on"]) == (2, True)


def test_a_weapon_is_not_switched_on(table):
    rifle = table.new("artifacts/", catalog="laser-rifle")
    assert table.refusal("device-switches/", artifact=rifle) == "not_a_device"


@pytest.mark.parametrize(("kind", "rounds"), [("h-cell", 10), ("a-cell", 120), ("q-cell", 120)])
def test_a_lamprey_disk_drains_a_cell_and_only_a_q_cell_recovers(table, kind, rounds):
    cell, disk = (table.new("artifacts/", catalog=key) for key in (kind, "lamprey-disk"))
    table.post("lamprey-attachments/", "ann", artifact=cell, disk=disk)
    assert [each["marks"] for each in table.list("artifacts/")] == [["lamprey disk: half power"]]
    for _ in range(2):
        assert charged(table) == 1
        table.post("lamprey-drains/", artifact=cell, rounds=rounds // 2)
    assert table.refusal("lamprey-drains/", artifact=cell) == "not_powered"

    table.post("lamprey-removals/", artifact=cell)
    assert power(table, cell)["cell"]["percent"] == (100 if kind == "q-cell" else 0)
    assert ("Lamprey disk", 1) in held(table)[None]
    assert table.refusal("lamprey-removals/", artifact=cell) == "no_lamprey"


def test_a_foes_disk_drains_a_rifle_in_a_round_or_overnight(table):
    rifle = table.new("artifacts/", catalog="laser-rifle")
    table.call("POST", "lamprey-attachments/", 403, {"artifact": rifle}, by="ann")
    table.post("lamprey-attachments/", artifact=rifle)
    table.void(table.new("lamprey-drains/", artifact=rifle))
    assert power(table, rifle)["shots"] == 5
    table.clock(2)
    assert power(table, rifle)["shots"] == 0
    gone = table.post("destructions/", artifact=rifle, take_out=True)
    assert gone["details"][-1] == "Pulled off: Lamprey disk"
    assert held(table) == {None: [("C-cell", 1), ("Lamprey disk", 1)]}


def test_a_disk_drains_a_suits_atomic_cell_in_twenty_minutes(db):
    table = Table(power_points=True)
    suit = table.new("artifacts/", name="Powered armor")
    table.post("armor-cells/", artifact=suit)
    table.post("lamprey-attachments/", artifact=suit)
    table.post("lamprey-drains/", artifact=suit, rounds=60)
    assert [each["points"] for each in table.list("suits/")] == [25]


@pytest.mark.parametrize("lives", [(4, 4, 4), (2, 4, 6)])
def test_a_players_ids_do_not_count_the_lives_that_were_rolled(table, lives):
    cells = table.new("artifacts/", catalog="c-cell", quantity=3)
    wait(table, 1 + YEAR, *lives)
    [stack] = table.list("artifacts/", "ann")
    assert stack["ids"] == [cells, stack["id"]]
    assert table.get(f"artifacts/{cells}/", "ann")["ids"] == stack["ids"]
    assert len(table.get(f"artifacts/{cells}/")["ids"]) == 1 + len(set(lives))
