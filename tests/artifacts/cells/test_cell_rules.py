import json
from fractions import Fraction

import pytest

from artifacts.cells.rules.cells import DRAINED, FULL, Cell, Packaging, found
from artifacts.cells.rules.charging import CHARGERS, charger_of, recharge, unaided
from artifacts.cells.rules.loading import (
    Load,
    as_the_gm_says,
    fire,
    load_cells,
    shots_left,
    unload_cells,
)
from artifacts.cells.rules.needs import CATALOG_NEEDS, Needs
from artifacts.rules.catalog import CellSet
from campaign.rules.refusals import Refusal

LASER, MARK_VII = CATALOG_NEEDS["laser-rifle"], CATALOG_NEEDS["mark-vii-blaster"]
FOUR_CELL_RIFLE = Needs((CellSet("c-cell", 4, 10),))
DETECTOR = Needs((CellSet("c-cell", 1, 5),), shots_name="days")
POWERPACK = Cell("c-cell", packaging=Packaging.POWERPACK, size=16)
MULTICELL = Cell("c-cell", packaging=Packaging.MULTICELL, size=4)


def loaded(needs, cell, available=10, *, interchangeable=False):
    return load_cells(Load(), needs, cell, available, interchangeable=interchangeable).load


def refusal(rule, *args, **named):
    with pytest.raises(Refusal) as refused:
        rule(*args, **named)
    return refused.value.code


@pytest.mark.parametrize(
    ("kind", "shots"),
    [
        ("c-cell", 5),
        ("f-cell", 10),
        ("q-cell", None),
        ("h-cell", 50),
        ("s-cell", 5),
        ("gas", 5),
        ("magnetic", 5),
    ],
)
def test_a_laser_rifle_gives_shots_by_its_cell(kind, shots):
    assert shots_left(loaded(LASER, Cell(kind)), LASER) == shots


@pytest.mark.parametrize(
    ("artifact", "kind"),
    [
        ("laser-rifle", "n-cell"),
        ("laser-rifle", "nuclear"),
        ("flying-blades", "h-cell"),
        ("harmonic-disruptor", "c-cell"),
        ("trek-bomb", "c-cell"),
    ],
)
def test_the_wrong_cell_is_refused(artifact, kind):
    assert refusal(loaded, CATALOG_NEEDS[artifact], Cell(kind)) == "wrong_cell"


def test_an_artifact_takes_its_own_type_unless_cells_are_interchangeable():
    gas_gun = Needs((CellSet("gas", 2, 6),))
    assert refusal(loaded, gas_gun, Cell("liquid")) == "wrong_cell"
    assert shots_left(loaded(gas_gun, Cell("liquid"), interchangeable=True), gas_gun) == 6
    assert shots_left(loaded(gas_gun, Cell("liquid"), 1, interchangeable=True), gas_gun) == 3


def test_a_short_set_does_nothing_until_it_is_made_up():
    short = loaded(MARK_VII, Cell("c-cell", DRAINED), available=1)
    assert shots_left(loaded(MARK_VII, Cell("c-cell"), available=1), MARK_VII) == 0
    whole, taken, swapped = load_cells(short, MARK_VII, Cell("c-cell"), 5, interchangeable=False)
    assert (shots_left(whole, MARK_VII), taken, swapped) == (3, 1, False)


def test_fresh_cells_replace_a_whole_set():
    spent = fire(loaded(MARK_VII, Cell("c-cell")), MARK_VII, 6)
    fresh, taken, swapped = load_cells(spent, MARK_VII, Cell("c-cell"), 5, interchangeable=False)
    assert (shots_left(fresh, MARK_VII), taken, swapped) == (6, 2, True)


def test_firing_stops_when_the_cell_is_drained():
    load = fire(loaded(LASER, Cell("c-cell")), LASER, 4)
    assert refusal(fire, load, LASER, 2) == "not_enough_power"
    assert fire(load, LASER, 1).cell.charge == DRAINED
    assert refusal(fire, unload_cells(load), LASER, 1) == "not_enough_power"


def test_a_q_cell_is_never_drained():
    assert fire(loaded(LASER, Cell("q-cell")), LASER, 1_000).cell.charge == FULL


def test_a_part_used_cell_takes_its_charge_to_another_weapon():
    cell = fire(loaded(LASER, Cell("c-cell")), LASER, 2).cell
    pistol = CATALOG_NEEDS["mark-v-blaster"]
    assert shots_left(loaded(pistol, cell), pistol) == 3  # 3/5 of 6 shots, rounded down


def test_a_powerpack_of_16_fills_a_four_cell_rifle_four_times_or_runs_a_detector_80_days():
    assert shots_left(loaded(FOUR_CELL_RIFLE, POWERPACK), FOUR_CELL_RIFLE) == 4 * 10
    assert shots_left(loaded(DETECTOR, POWERPACK), DETECTOR) == 80


def test_a_powerpack_needs_a_plug():
    assert refusal(loaded, Needs(DETECTOR.sets, plug=False), POWERPACK) == "wrong_cell"


def test_a_multicell_replaces_one_whole_set_and_is_used_up_as_one():
    assert shots_left(loaded(FOUR_CELL_RIFLE, MULTICELL), FOUR_CELL_RIFLE) == 10
    assert refusal(loaded, DETECTOR, MULTICELL) == "wrong_cell"
    assert shots_left(loaded(DETECTOR, MULTICELL, interchangeable=True), DETECTOR) == 5


def test_a_power_source_gives_a_set_and_loses_nothing():
    source = Cell("gas", endless=True)
    load, taken, _ = load_cells(Load(), MARK_VII, source, 1, interchangeable=False)
    assert (load.cell, load.count, taken) == (Cell("gas"), 2, 0)


def test_a_neural_bite_has_eight_doses():
    whip = CATALOG_NEEDS["neural-bite-i"]
    load = fire(as_the_gm_says(Load(), whip, powered=True, has_ammunition=True), whip, 7)
    assert shots_left(load, whip) == 1
    assert refusal(fire, load, whip, 2) == "no_ammunition"


@pytest.mark.parametrize(("kind", "full"), [("c-cell", 10), ("h-cell", 80), ("n-cell", 100)])
def test_so_many_found_cells_in_a_hundred_are_full(kind, full):
    assert sum(found(kind, roll).charge for roll in range(1, 101)) == full


@pytest.mark.parametrize(
    ("charger", "kind", "count", "hours"),
    [
        (CHARGERS["solar-recharger"], "c-cell", 4, 4),
        (CHARGERS["solar-recharger"], "s-cell", 5, 8),
        (CHARGERS["solar-recharger"], "h-cell", 4, 8),
        (CHARGERS["broadcast-power-charger"], "h-cell", 3, 12),
        (unaided("harmonic-disruptor"), "s-cell", 3, 4),
        (unaided("smart-dart"), "c-cell", 1, 1),
    ],
)
def test_recharging_takes_hours(charger, kind, count, hours):
    assert recharge(Cell(kind, DRAINED), count, charger) == (Cell(kind), hours)


def test_the_wrong_charger_is_refused():
    broadcast = CHARGERS["broadcast-power-charger"]
    assert refusal(recharge, Cell("f-cell", DRAINED), 1, broadcast) == "wrong_cell"
    assert refusal(recharge, Cell("c-cell", DRAINED), 1, unaided("laser-rifle")) == "wrong_cell"
    assert refusal(charger_of, "junk", functional=True, powered=True, in_range=True) == "wrong_cell"


def test_a_broadcast_charger_needs_broadcast_power():
    key = "broadcast-power-charger"
    assert refusal(charger_of, key, functional=True, powered=True, in_range=False) == "not_powered"


@pytest.mark.parametrize(
    "state",
    [
        MULTICELL,
        Load(),
        Load(Cell("gas", Fraction(3, 5)), 2, complete=True, rounds=4),
        CATALOG_NEEDS["flying-blades"],
    ],
)
def test_state_survives_json(state):
    assert type(state).of(json.loads(json.dumps(state.as_json()))) == state
