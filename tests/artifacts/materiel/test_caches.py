import pytest

from tests.support.table import Table
from tests.support.words import says

TEN_SETS = [1, 80, 10]
LAW_FOR_A_ROBOT = [81, 21, 1, 65, 1]


@pytest.fixture
def rifle(table):
    rifle = table.new("artifacts/", name="Rifle", tags=["weapon"], has_ammunition=False)
    table.post("needs/", artifact=rifle, rounds=15, rounds_name="bullets")
    return rifle


def keep(table, rolls, **options):
    return table.post("caches/", rolls=rolls, **options)["result"]["artifacts"]


def loot(table):
    return [(each["quantity"], each["name"]) for each in table.list("artifacts/")]


def test_a_cache_fits_the_partys_rifle_loads_it_and_can_be_voided(table, rifle):
    cache = table.post("caches/", rolls=TEN_SETS)
    (bullets,) = cache["result"]["artifacts"]
    table.post("ammunition-loads/", "ann", artifact=rifle, ammunition=bullets)
    assert loot(table) == [(1, "Rifle"), (135, "Bullets for Rifle")]
    assert table.post("firings/", artifact=rifle)["result"]["shots"] == 14
    table.void(cache["id"], dependents=True)
    assert loot(table) == [(1, "Rifle")]
    assert table.refusal("firings/", artifact=rifle) == "no_ammunition"


def test_a_seed_previews_the_cache_that_it_keeps(table):
    preview = table.preview("caches/", seed="marsh")["result"]["items"]
    table.post("caches/", seed="marsh")
    assert loot(table) == [(each["quantity"], each["name"]) for each in preview]


def test_with_no_seed_a_preview_rolls_nothing_and_an_amendment_keeps_the_dice(table):
    assert table.preview("caches/")["result"] == {}
    cache = table.post("caches/")
    amended = table.post(f"events/{cache['id']}/amend/", gm_note="In the cellar")
    assert amended["result"]["rolls"] == cache["result"]["rolls"]


def test_a_cache_is_rolled_on_the_gms_own_table(table):
    table.patch("materiel-tables/type/", rows="1-100 fuel")
    assert table.post("caches/", rolls=[1])["result"]["type"] == "fuel"


def test_high_powered_cells_are_worth_double(table):
    table.new("artifacts/", catalog="mark-v-blaster")
    (cells,) = keep(table, [*TEN_SETS, 81], power_level=True)
    stack = table.get(f"artifacts/{cells}/")
    assert (stack["quantity"], stack["value_points"]) == (15, "100.00")


def test_a_found_powerpack_runs_a_blaster_and_comes_out_whole(table):
    blaster = table.new("artifacts/", catalog="mark-vii-blaster", powered=False)
    (pack,) = keep(table, [21, 76, 1], cells_as="powerpack")
    assert table.post("cell-loads/", artifact=blaster, cells=pack)["result"]["shots"] == 24
    table.post("cell-unloads/", artifact=blaster)
    assert loot(table)[1:] == [(1, "Powerpack of 8 Gas C-cells")]


def test_a_depot_refuels_a_truck_for_ever(table):
    truck = table.new("artifacts/", name="Truck", tags=["vehicle"])
    (depot,) = keep(table, [41, 96, 93])
    for _ in range(2):
        table.post("refuellings/", "ann", artifact=truck, fuel=depot)
        table.post("journeys/", "ann", artifact=truck, distance=42)
    assert not table.get(f"artifacts/{truck}/")["powered"]
    assert table.refusal("journeys/", artifact=truck, distance=1) == "not_enough_fuel"


def test_a_manual_and_a_part_show_their_bonus_on_their_artifact(table):
    pump, other = (table.new("artifacts/", name=name) for name in ("Pump", "Clock"))
    _, part = keep(table, [1, 76, 1, 1], found_with=pump)

    def bonuses(artifact):
        materiel = table.get(f"artifacts/{artifact}/materiel/", "ann")
        return materiel["mechanics_repair_bonus"], materiel["repair_bonus"]

    assert (bonuses(pump), bonuses(other)) == ((80, 30), (0, 0))
    assert table.refusal("part-uses/", artifact=other, parts=part) == "wrong_parts"
    table.post("part-uses/", artifact=pump, parts=part)
    assert bonuses(pump) == (50, 0)


def test_a_programme_installs_once_in_the_right_brain(table):
    human, robot = table.adult(), table.adult(kind="robot", player="ann")
    (law,) = keep(table, LAW_FOR_A_ROBOT)
    assert table.refusal("installations/", programme=law, character=human) == "wrong_brain"
    table.call("POST", "installations/", 403, {"programme": law, "character": robot}, by="bob")
    installation = table.new("installations/", "ann", programme=law, character=robot)
    assert table.get(f"characters/{robot}/programmes/") == {"installed": ["law"]}
    assert table.refusal("installations/", programme=law, character=robot) == "already_installed"
    table.void(installation)
    assert table.get(f"characters/{robot}/programmes/") == {"installed": []}
    warbot = table.new("artifacts/", catalog="warbot")
    table.post("installations/", programme=law, artifact=warbot)
    assert table.get(f"artifacts/{warbot}/materiel/")["installed"] == ["law"]


def test_no_cache_names_an_unknown_artifact(table):
    gun = table.new("artifacts/", catalog="trek-gun", identified=False)
    assert (
        table.post("caches/", rolls=[*TEN_SETS, 50])["details"][0] == "10 × Set of gun ammunition"
    )
    keep(table, [], found_with=gun, seed="1")
    seen = str([table.list(path, "ann") for path in ("artifacts/", "events/")]).lower()
    assert "supplies with" in seen
    assert not any(says(seen, word) for word in ("trek", "n-cell"))


def roll(table, **query):
    return table.browser().get(table.url("caches/"), query, follow=True)


def test_the_page_asks_the_gm_about_a_100(table):
    typed = {"seed": "a", "d100 Type of cache": 100}
    assert "Your choice" in roll(table, **typed).text
    assert roll(table, **typed, **{"d100 Type of cache, again": 41}).context["cache"].type == "fuel"


def test_the_page_rolls_one_die_again_and_keeps_the_rest(table):
    typed = {"d100 Type of cache": 21, "d100 Number of cells": 96, "d100 Type of cell": 100}
    again = roll(table, seed="a", again="d100 Type of cell", **typed).context["request"].GET
    assert again["seed"] != "a"
    assert list(again) == ["seed", "d100 Type of cache", "d100 Number of cells"]


def test_a_typo_in_a_die_is_named_and_loses_no_other(table):
    page = roll(table, seed="a", **{"d100 Type of cache": "2l", "d100 Type of cell": 56}).text
    assert "Type of cache is a d100: type a number from 1 to 100." in page
    assert 'value="2l"' in page
    assert 'name="d100 Type of cell" value="56"' in page


def test_the_gm_names_a_maneuver_afterwards_and_it_is_installed_by_that_name(table):
    for_a_vet = {"rolls": [81, 71, 86, 6, 1]}
    cache = table.new("caches/", **for_a_vet)
    named = table.post(f"events/{cache}/amend/", maneuvers="first aid", **for_a_vet)
    computer = table.new("artifacts/", name="Wrist unit", tags=["vocation-computer"])
    (programme,) = named["result"]["artifacts"]
    installed = table.post("installations/", programme=programme, artifact=computer)["result"]
    assert installed["installed"] == ["vet maneuver “first aid” eased by 5"]


def test_a_repos_maneuvers_are_named_in_order(table):
    rolls = [81, 16, 3, 71, 18, 2, 71, 44, 3, 71, 86, 4, 1]
    (repo,) = table.preview("caches/", rolls=rolls, maneuvers="weld, track")["result"]["items"]
    assert repo["name"] == (
        "Repo programme: mechanic maneuver “weld” eased by 1, "
        "nomad maneuver “track” eased by 2 and vet maneuver eased by 3"
    )


def test_a_vehicle_that_was_listed_as_gear_has_fuel_rolled_for_it(db):
    table = Table(gear_points=True)
    table.post("equippings/", items=[{"name": "Jet pack", "category": "vehicles", "caliber": 4}])
    keep(table, [41, 1, 2, 93])
    assert loot(table)[1] == (2, "Refill of broadcast fuel for Jet pack")


def test_the_page_asks_for_a_maneuver_only_of_a_vocation_programme(table):
    box, programme = 'id="id-maneuvers"', {"seed": "a", "d100 Type of cache": 81}
    assert box not in roll(table, **programme, **{"d100 Type of programme": 1}).text
    vocation = programme | {"d100 Type of programme": 71}
    assert box in roll(table, **vocation).text
    assert "maneuver “weld”" in roll(table, **vocation, maneuvers="weld").text


def test_supplies_call_their_weapon_what_each_viewer_knows_it_as(table):
    gun = table.new("artifacts/", catalog="black-ray-pistol", identified=False, appearance="a pipe")
    twin = table.new("artifacts/", catalog="black-ray-pistol")
    cells, *_, parts = keep(table, [], found_with=gun, seed="1")
    for each in (cells, parts):
        table.post("identifications/", artifact=each)

    def words(by):
        return table.get(f"artifacts/{cells}/", by)["description"], table.get(
            f"artifacts/{parts}/", by
        )["name"]

    assert all(" for a pipe" in each for each in words("ann"))
    assert all(" for Black ray pistol" in each for each in words("gm"))
    assert table.get(f"artifacts/{twin}/materiel/", "ann")["parts"] == []
    table.call("POST", "part-uses/", 403, {"artifact": twin, "parts": parts}, by="ann")
    table.post("identifications/", artifact=gun)
    assert words("ann") == words("gm")
    table.post("part-uses/", "ann", artifact=twin, parts=parts)


def test_supplies_go_on_fitting_a_homemade_artifact_that_is_renamed(table):
    pump = table.new("artifacts/", name="Pump")
    _, part = keep(table, [1, 76, 1, 1], found_with=pump)
    table.patch(f"artifacts/{pump}/", name="Old Faithful")
    assert table.post("part-uses/", artifact=pump, parts=part)["result"]["bonus"] == 30
