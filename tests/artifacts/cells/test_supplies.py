"""Broadcast power and generators."""

import pytest

from tests.artifacts.support import held

YEAR = 365


@pytest.fixture
def mill(table):
    return table.new("bases/", community=table.haven, name="The mill", tech_level=2)


def power(table, stack):
    return table.get(f"artifacts/{stack}/cells/")


def left_at(table, base, catalog, **more):
    stack = table.new("artifacts/", catalog=catalog, **more)
    table.post("placements/", "ann", artifact=stack, base=base)
    return stack


def wait_until(table, day):
    while (today := table.get("")["day"]) < day:
        table.clock(min(day, today + 3_000))


def test_in_range_an_artifact_spends_no_cells(table):
    rifles = table.new("artifacts/", catalog="laser-rifle", quantity=2)
    table.call("POST", "broadcast-ranges/", 403, {}, by="ann")
    reach = table.new("broadcast-ranges/")
    fired = table.post("firings/", "ann", artifact=rifles, shots=50)
    assert fired["details"] == [
        "It ran on broadcast power, and spent no cells",
        "Shots left: unlimited",
    ]
    assert held(table) == {None: [("Laser rifle", 2)]}
    assert "in range of broadcast power" in table.page("artifacts/", "ann")
    table.void(reach)
    assert power(table, rifles)["shots"] == 5


def test_only_what_can_use_broadcast_power_does_and_it_still_spends_ammunition(table):
    table.post("broadcast-ranges/")
    needs = {"sets": [{"cell": "c-cell", "shots": 4}], "rounds": 9}
    for broadcast, left in ((True, 8), (False, 3)):
        gun = table.new("artifacts/", name=f"Gun {left}")
        table.post("needs/", artifact=gun, **needs, broadcast=broadcast)
        assert table.post("firings/", artifact=gun)["result"]["shots"] == left


def test_a_broadcast_charger_works_only_in_range(table, mill):
    cell = table.new("artifacts/", catalog="c-cell", powered=False)
    charger = left_at(table, mill, "broadcast-power-charger")
    table.post("broadcast-ranges/")
    assert table.refusal("cell-recharges/", artifact=cell, charger=charger) == "not_powered"
    assert "Recharge" not in table.page(f"artifacts/{cell}/")
    left_at(table, mill, "broadcast-power-station")
    assert table.post("cell-recharges/", artifact=cell, charger=charger)["result"]["hours"] == 4


def test_a_find_is_20_points_likelier_to_work_in_range(table):
    check = {"artifact": table.new("artifacts/", catalog="laser-rifle", quantity=3), "chance": 30}
    rolls = [30, 50, 51]
    assert table.preview("working-checks/", **check, rolls=rolls)["result"]["working"] == 1
    table.post("broadcast-ranges/")
    assert table.post("working-checks/", **check, rolls=rolls)["result"]["working"] == 2
    assert [(e["quantity"], e["marks"]) for e in table.list("artifacts/")] == [
        (2, []),
        (1, ["broken"]),
    ]


def test_an_mcii_powers_what_is_at_its_base_for_20_years_on_an_f_pack(table, mill):
    generator = left_at(table, mill, "mcii-generator")
    device = table.new("artifacts/", name="Pump")
    table.post("needs/", artifact=device, sets=[{"cell": "h-cell", "shots": 10}], shots_name="days")
    assert power(table, device)["supply"] is None
    table.post("placements/", artifact=device, base=mill)
    table.post("device-switches/", artifact=device)
    assert power(table, device)["supply"] == "generator"

    wait_until(table, 1 + 20 * YEAR + 4)
    assert (power(table, device)["supply"], power(table, device)["shots"]) == (None, 6)
    assert not table.get(f"artifacts/{generator}/")["powered"]
    pack, cell = (table.new("artifacts/", catalog=key) for key in ("f-pack", "f-cell"))
    assert table.refusal("generator-renewals/", artifact=generator, fuel=cell) == "wrong_cell"
    renewed = table.post("generator-renewals/", artifact=generator, fuel=pack)
    assert renewed["result"]["until"] == 5 + 40 * YEAR
    assert power(table, device)["supply"] == "generator"


def test_100_f_cells_renew_a_reactor_for_500_years(table, mill):
    reactor = left_at(table, mill, "nuclear-reactor", powered=False)
    cells = table.new("artifacts/", catalog="f-cell", quantity=99)
    assert table.refusal("generator-renewals/", artifact=reactor, fuel=cells) == "not_held"
    table.post("artifacts/", catalog="f-cell", quantity=3)
    table.post("generator-renewals/", artifact=reactor, fuel=cells)
    assert power(table, reactor)["fuel_until"] == 1 + 500 * YEAR
    assert held(table) == {None: [("F-cell", 2), ("Nuclear reactor", 1)]}


def test_a_drained_solar_generator_needs_two_hours_of_sun(table, mill):
    generator = left_at(table, mill, "solar-generator", powered=False)
    rifle = left_at(table, mill, "laser-rifle")
    sunned = table.post("generator-renewals/", artifact=generator)
    assert (sunned["result"]["hours"], power(table, rifle)["supply"]) == (2, "generator")
    table.void(sunned["id"])
    assert power(table, rifle)["supply"] is None
    table.clock(2)
    assert power(table, rifle)["supply"] == "generator"


def test_a_communitys_page_shows_what_its_gifts_power(table, mill):
    giver, page = table.adult(table.haven), f"communities/{table.haven}/"
    unknown = table.new("artifacts/", catalog="mcii-generator", identified=False)
    gift = table.new("turn-ins/", artifact=unknown, character=giver, community=table.haven)
    assert "Powers" not in table.page(page)
    table.post("discoveries/", turn_in=gift)
    assert "Powers The mill until day 7,301" in table.page(page, "ann")

    farm = table.new("bases/", community=table.haven, name="The farm", tech_level=1)
    table.clock(101)
    pack = table.new("artifacts/", catalog="f-pack")
    moved = table.new("gift-upkeeps/", turn_in=gift, base=farm, fuel=pack)
    assert "Powers The farm until day 7,401" in table.page(page, "ann")
    supplies = table.list("power-supplies/", "ann")
    assert {each["base"]: each["generated"] for each in supplies} == {
        None: False,
        mill: False,
        farm: True,
    }
    table.void(moved)
    assert held(table) == {None: [("F-pack", 1)]}


def test_supplies_for_a_homemade_artifact_fit_it_after_it_is_renamed(table):
    zapper = table.new("artifacts/", name="Zapper", tags=["weapon"])
    table.post("needs/", artifact=zapper, rounds=6)
    table.post("caches/", found_with=zapper, seed=1)
    before = table.get(f"artifacts/{zapper}/materiel/")["ammunition"]
    assert before
    for name in ("Old Faithful", "Betsy"):
        table.patch(f"artifacts/{zapper}/", name=name)
        after = table.get(f"artifacts/{zapper}/materiel/")["ammunition"]
        assert [each["id"] for each in after] == [each["id"] for each in before]
