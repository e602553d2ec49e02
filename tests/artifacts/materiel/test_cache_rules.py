import json
from collections import Counter

import pytest

from artifacts.cells.rules.needs import CATALOG_NEEDS, Needs
from artifacts.materiel.rules.caches import CellsAs, Options, roll_cache, roll_supplies
from artifacts.materiel.rules.finds import Target
from artifacts.materiel.rules.rolling import Question, Roller
from artifacts.materiel.rules.storing import as_json, supply_of
from artifacts.materiel.rules.supplies import Supply
from artifacts.materiel.rules.tables import TABLES, read_rows, replaced
from artifacts.rules.catalog import CellSet
from campaign.rules.refusals import Invalid, Refusal

RIFLE = Target("rifle", "Rifle", ("weapon",), Needs(rounds=15, rounds_name="bullets"))
PISTOL = Target("mark-v-blaster", "Blaster", ("weapon",), CATALOG_NEEDS["mark-v-blaster"])
ANTIMATTER = Target(
    "antimatter",
    "Antimatter pistol",
    ("weapon",),
    Needs((CellSet("c-cell", 2, 1),), rounds=1, rounds_name="charges"),
)
TRUCK = Target("truck", "Truck", ("vehicle",))
PARTY = [RIFLE, ANTIMATTER, TRUCK]
TEN_SETS = [1, 80, 10]


def finds(rolls, *party, **options):
    roller = Roller("seed", rolls)
    cache = roll_cache(roller, Options(**options), party)
    assert [die.value for die in roller.dice] == rolls
    return cache.finds


def found(rolls, *party, **options):
    return [(find.quantity, find.name) for find in finds(rolls, *party, **options)]


def test_a_set_counts_everything_that_the_weapon_needs():
    assert found(TEN_SETS, RIFLE) == [(150, "Bullets for Rifle")]
    assert found(TEN_SETS, PISTOL) == [(10, "C-cell")]
    assert found(TEN_SETS, ANTIMATTER) == [(10, "Charges for Antimatter pistol"), (20, "C-cell")]


def test_ammunition_fits_one_of_the_partys_weapons_if_it_has_any():
    assert found([*TEN_SETS, 2], TRUCK, PISTOL, RIFLE) == [(150, "Bullets for Rifle")]
    assert found([*TEN_SETS, 98], TRUCK) == [(10, "Set of naval artillery ammunition")]


@pytest.mark.parametrize(
    ("roll", "value", "cells"), [(5, 0.75, 5), (6, 0.8, 8), (80, 1, 10), (81, 2, 15), (100, 3, 20)]
)
def test_the_power_level_multiplies_value_and_cells(roll, value, cells):
    (find,) = finds([*TEN_SETS, roll], PISTOL, power_level=True)
    assert (float(find.value_times), find.quantity) == (value, cells)


@pytest.mark.parametrize(
    ("rolls", "name"),
    [
        ([1, 96], "Armory of bullets for Rifle"),
        ([21, 99, 1], "Power source of Gas C-cells"),
        ([41, 96, 93], "Depot of broadcast fuel for a vehicle"),
        ([86, 97], "Shop of spare parts"),
    ],
)
def test_the_last_row_is_an_endless_supply(rolls, name):
    (find,) = finds(rolls, RIFLE)
    assert (find.name, find.thing.endless) == (name, True)


@pytest.mark.parametrize(
    ("cells_as", "rolls", "expected"),
    [
        (CellsAs.LOOSE, [21, 11, 6, 56], (6, "Solar S-cell")),
        (CellsAs.POWERPACK, [21, 96, 89], (1, "Powerpack of 14 Nuclear N-cells")),
        (CellsAs.POWERPACK_OF_NUMBER_ROLLED, [21, 11, 5, 1], (1, "Powerpack of 5 Gas C-cells")),
        (CellsAs.MULTICELL, [21, 11, 1, 1], (1, "Multicell of 2 Gas C-cells")),
    ],
)
def test_the_gm_packages_cells(cells_as, rolls, expected):
    assert found(rolls, cells_as=cells_as) == [expected]


@pytest.mark.parametrize(
    ("rolls", "words"),
    [
        ([1, 1, 2, 3, 4], "1,000 km and weighs 100 kg"),
        ([76, 4, 4, 4], "1,200 km and weighs 120 kg"),
        ([89, *[2] * 8], "1,600 km and weighs 3% of the vehicle"),
        ([93], "42 km"),
        ([96, *[1] * 15], "1,500 km"),
        ([99], "4,242 km"),
    ],
)
def test_fuel_has_a_range_and_a_weight(rolls, words):
    (find,) = finds([41, 1, 2, *rolls], TRUCK)
    assert (find.quantity, find.thing.made_for) == (2, "truck")
    assert words in find.description


def test_spacecraft_fuel_is_counted_in_months():
    expected = [(2, "Month of gas fuel for a spacecraft")]
    assert found([41, 1, 2, 1], TRUCK, spacecraft=True) == expected


@pytest.mark.parametrize(
    ("rolls", "name"),
    [
        ([1, 65], "Autonomous programme: law"),
        ([6, 2, 18], "Biologic programme: mechanic vocation"),
        ([11, 11, 16, 51, 21, 1, 57], "Poly programme: history"),
        ([16, 2, 16, 1, 34, 51, 72], "Repo programme: compiler and piloting"),
        ([51, 95, 4, 53], "Spacecraft programme: adviser and law"),
        ([71, 86, 6], "Vocation programme: vet maneuver eased by 5"),
    ],
)
def test_a_programme_holds_what_its_type_says(rolls, name):
    assert found([81, *rolls, 1]) == [(1, name)]


def test_supplies_are_found_with_an_artifact():
    roller = Roller("seed", [26, 3, 4, 1, 76, 1, 11, 2])
    assert [(f.quantity, f.name) for f in roll_supplies(roller, Options(), RIFLE).finds] == [
        (7 * 15, "Bullets for Rifle"),
        (1, "Repair manual for Rifle"),
        (2, "Spare part for Rifle"),
    ]


def test_the_best_supplies_of_a_robot_are_a_library_a_repo_and_a_shop():
    roller = Roller("seed", [96, 1, 96, 1, 1, 65, 1, 96])
    robot = Target("warbot", "Warbot", ("robot",))
    assert [find.name for find in roll_supplies(roller, Options(), robot).finds] == [
        "Library for Warbot",
        "Repo programme: law",
        "Shop of spare parts for Warbot",
    ]


def test_an_unattended_100_is_rolled_again():
    assert found([100, 100, 86, 26]) == [(3, "Spare part")]


def test_the_gm_is_asked_about_a_100_and_answers_with_the_next_die():
    with pytest.raises(Question) as asked:
        roll_cache(Roller("seed", [100], attended=True), Options())
    assert asked.value.choices[41] == "fuel"
    answered = Roller("seed", [100], typed={asked.value.key: 41})
    assert roll_cache(answered, Options()).type == "fuel"


def test_changing_one_die_moves_no_other():
    before = Roller("seed", [41, 26, 3, 1])
    roll_cache(before, Options())
    after = Roller("seed", [41, 96, 1])
    roll_cache(after, Options())
    assert after.dice[-4:] == before.dice[-4:]


def test_a_number_that_is_not_on_its_die_is_named():
    with pytest.raises(Invalid, match="is a d4") as invalid:
        finds([1, 1, 5])
    assert invalid.value.attr == "rolls.2"


def test_tables_that_roll_for_ever_are_stopped():
    tables = {
        **TABLES,
        "programme-type": replaced(TABLES["programme-type"], read_rows("1-00 poly")),
    }
    with pytest.raises(Refusal, match="more than 500 dice"):
        roll_cache(Roller("seed", [81], tables=tables), Options())


def test_a_seed_or_its_rolls_give_the_same_cache_and_it_survives_json():
    for seed in map(str, range(200)):
        roller = Roller(seed)
        cache = roll_cache(roller, Options(), PARTY)
        replay = Roller("another", [die.value for die in roller.dice])
        assert roll_cache(Roller(seed), Options(), PARTY) == cache
        assert roll_cache(replay, Options(), PARTY) == cache
        for supply in (find.thing for find in cache.finds if isinstance(find.thing, Supply)):
            assert supply_of(json.loads(json.dumps(as_json(supply)))) == supply


def test_caches_come_at_the_tables_rates():
    caches = [roll_cache(Roller(str(seed)), Options()) for seed in range(5_000)]
    types = Counter(cache.type for cache in caches)
    parts = Counter(
        None if find.thing.endless else find.quantity
        for cache in caches
        if cache.type == "spare parts"
        for find in cache.finds
    )
    usual = dict.fromkeys(("ammunition", "cells", "fuel", "manuals"), 20)
    for counted, rows in (
        (types, usual | {"programmes": 5, "spare parts": 14}),
        (parts, {1: 10, 2: 15, 3: 50, 4: 10, 5: 10, None: 4}),
    ):
        expected = {result: counted.total() * rolls / 99 for result, rolls in rows.items()}
        chi_squared = sum((counted[each] - due) ** 2 / due for each, due in expected.items())
        assert chi_squared < 20.5  # one fair run in a thousand is past this, with six rows


def test_a_100_for_one_manual_does_not_take_the_next_manuals_die():
    typed = {"d100 Type of manual": 100, "d100 Type of manual (2)": 76}
    with pytest.raises(Question):
        roll_supplies(Roller("seed", [1, 1, 26], typed, attended=True), Options(), RIFLE)
