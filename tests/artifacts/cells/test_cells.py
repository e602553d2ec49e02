import random

import pytest

from artifacts.cells import traits
from artifacts.models import Artifact
from tests.support.table import Table


@pytest.fixture
def rex(table):
    return table.adult(table.haven, player="ann")


@pytest.fixture
def rifle(table, rex):
    return table.new("artifacts/", catalog="laser-rifle", holder=rex)


def shots(table, artifact):
    return table.get(f"artifacts/{artifact}/cells/")["shots"]


def loose_cells(table):
    return sorted(
        (
            each["name"],
            each["quantity"],
            table.get(f"artifacts/{each['id']}/cells/")["cell"]["percent"],
        )
        for each in table.list("artifacts/")
        if "power" in each["tags"] and "harger" not in each["name"]
    )


def test_a_player_fires_their_rifle_dry_and_it_can_no_longer_be_turned_in(table, rex, rifle):
    last = table.post("firings/", "ann", artifact=rifle, shots=5)
    assert table.refusal("firings/", "ann", artifact=rifle) == "not_enough_power"
    gift = {"artifact": rifle, "character": rex, "community": table.haven}
    assert table.refusal("turn-ins/", **gift) == "not_powered"
    table.void(last["id"], by="ann")
    assert shots(table, rifle) == 5
    table.post("turn-ins/", **gift)


def test_a_fired_rifle_cannot_be_made_another_entry_of_the_catalog(table, rifle):
    firing = table.new("firings/", artifact=rifle)
    refused = table.call("PATCH", f"artifacts/{rifle}/", 409, {"catalog": "mark-v-blaster"})
    assert refused["errors"][0]["code"] == "in_use"
    table.void(firing)
    assert table.patch(f"artifacts/{rifle}/", catalog="mark-v-blaster")["name"] == "Mark V blaster"


def test_loading_swaps_the_cell_and_a_void_swaps_it_back(table, rifle):
    spares = table.new("artifacts/", catalog="h-cell", quantity=3)
    table.post("firings/", artifact=rifle, shots=2)
    loading = table.post("cell-loads/", "ann", artifact=rifle, cells=spares)
    assert (shots(table, rifle), loose_cells(table)) == (
        50,
        [("C-cell", 1, 60), ("H-cell", 2, 100)],
    )
    table.void(loading["id"])
    assert (shots(table, rifle), loose_cells(table)) == (3, [("H-cell", 3, 100)])


def test_a_cell_comes_out_with_the_figures_that_it_went_in_with(table):
    rifle = table.new("artifacts/", catalog="laser-rifle", powered=False)
    cell = table.new("artifacts/", catalog="f-cell", name="Old Faithful")
    table.post("cell-loads/", artifact=rifle, cells=cell)
    table.post("firings/", artifact=rifle)
    table.post("cell-unloads/", artifact=rifle)
    assert loose_cells(table) == [("Old Faithful", 1, 90)]
    assert table.refusal("cell-unloads/", artifact=rifle) == "not_loaded"


def test_the_wrong_cell_fits_only_where_cells_are_interchangeable(db):
    table = Table()
    load = {
        "artifact": table.new("artifacts/", catalog="trek-gun"),
        "cells": table.new("artifacts/", catalog="c-cell"),
    }
    assert table.refusal("cell-loads/", **load) == "wrong_cell"
    table.patch("", house_rules={"interchangeable_cells": True})
    assert table.post("cell-loads/", **load)["result"]["shots"] == 5


def test_one_of_six_rifles_is_fired_and_keeps_its_charge_when_handed_over(table, rex):
    six = table.new("artifacts/", catalog="laser-rifle", quantity=6)
    one = table.post("firings/", artifact=six)["result"]["artifact"]
    table.post("hand-overs/", artifact=one, to=rex)
    assert (shots(table, one), shots(table, six)) == (4, 5)
    assert table.get(f"artifacts/{six}/")["quantity"] == 5


def test_found_cells_roll_their_charge_and_the_drained_recharge(table):
    find = table.post("cell-finds/", cell="c-cell", quantity=6, rolls=[10, 11, 50, 60, 70, 100])
    assert loose_cells(table) == [("C-cell", 1, 100), ("C-cell", 5, 0)]
    drained = find["result"]["artifacts"][1]
    assert table.refusal("cell-recharges/", artifact=drained) == "wrong_cell"
    charger = table.new("artifacts/", catalog="solar-recharger")
    recharge = table.post("cell-recharges/", "ann", artifact=drained, charger=charger, quantity=4)
    assert recharge["result"]["hours"] == 4
    assert loose_cells(table) == [("C-cell", 1, 0), ("C-cell", 5, 100)]


def test_a_preview_of_a_find_rolls_nothing(table):
    assert table.preview("cell-finds/", quantity=3)["result"] == {}
    assert len(table.post("cell-finds/", quantity=3)["rolls"]) == 3


def test_s_cells_recharge_in_their_weapon_by_daylight(table):
    disruptor = table.new("artifacts/", catalog="harmonic-disruptor")
    table.post("firings/", artifact=disruptor, shots=10)
    table.post("cell-recharges/", artifact=disruptor)
    assert shots(table, disruptor) == 10


def test_the_gm_has_the_last_word_on_power(table, rifle):
    table.post("firings/", artifact=rifle)
    table.patch(f"artifacts/{rifle}/", powered=False)
    assert shots(table, rifle) == 0
    table.patch(f"artifacts/{rifle}/", powered=True)
    table.post("firings/", artifact=rifle)
    assert shots(table, rifle) == 3


def test_the_gm_says_what_a_homemade_detector_takes(table):
    detector = table.new("artifacts/", name="Detector")
    row = {"sets.0.cell": "gas", "sets.0.count": "1", "sets.0.shots": "5"}
    form = {"artifact": detector, "shots_name": "days", **row}
    assert table.submit(f"artifacts/{detector}/needs/", form).status_code == 302
    assert table.post("firings/", artifact=detector, shots=2)["details"] == ["Days left: 3"]


def test_a_player_handles_only_their_own_and_the_partys(table, rifle):
    table.call("POST", "firings/", 403, {"artifact": rifle}, by="bob")


def test_an_unknown_weapon_gives_nothing_away(table, rex):
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=rex, identified=False)
    table.call("POST", "firings/", 403, {"artifact": rifle}, by="ann")
    table.call("GET", f"artifacts/{rifle}/cells/", 404, by="ann")
    assert rifle not in table.page("record/firings/", "ann")
    table.call("GET", f"events/{table.new('firings/', artifact=rifle)}/", 404, by="ann")


def test_an_unknown_cell_is_not_named_by_loading_it(table, rifle):
    cell = table.new("artifacts/", catalog="q-cell", identified=False)
    assert table.refusal("cell-loads/", artifact=rifle, cells=cell) == "not_identified"


def test_no_mix_of_loading_firing_and_voids_makes_or_loses_a_cell(table):
    table.new("artifacts/", catalog="mark-vii-blaster", quantity=2)  # two cells in each
    for kind in ("c-cell", "h-cell"):
        table.new("artifacts/", catalog=kind, quantity=3)
    chance, recorded, done = random.Random(5), [], set()
    for _ in range(30):
        held = Artifact.objects.filter(quantity__gt=0)
        guns = [each.id for each in held if "weapon" in each.tags]
        cells = [each.id for each in held if "power" in each.tags]
        gun = {"artifact": chance.choice(guns)}
        deeds = [("cell-loads/", gun | {"cells": chance.choice(cells)})] * 2
        deeds += [("cell-unloads/", gun), ("firings/", gun)]
        deeds += [(f"events/{last}/void/", {"reason": "A slip"}) for last in recorded[-1:]]
        path, body = chance.choice(deeds)
        answer = table.send("POST", path, body)
        assert answer.status_code in (200, 201, 409)
        if answer.status_code != 409:
            recorded = [*recorded, answer.json()["id"]] if "void" not in path else recorded[:-1]
            done.add(path.split("/")[0])
        in_each = {each: traits.load_of(each).count + ("power" in each.tags) for each in held.all()}
        assert sum(each.quantity * count for each, count in in_each.items()) == 10
    assert done == {"cell-loads", "cell-unloads", "firings", "events"}
