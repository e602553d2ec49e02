import pytest

from artifacts.cells.rules.loading import Load
from artifacts.cells.rules.needs import Needs
from artifacts.materiel.rules.programmes import Brain, Programme, brains_of_character, install
from artifacts.materiel.rules.supplies import (
    Ammunition,
    Fuel,
    Manual,
    Parts,
    Tank,
    load_ammunition,
    refuel,
    repair_bonus,
    travel,
)
from campaign.rules.refusals import Refusal
from characters.rules.kinds import Kind

RIFLE = Needs(rounds=15)
BULLETS = Ammunition(made_for="rifle")
GAS = Fuel(kind="gas", range_km=900, made_for="truck")


def refusal(rule, *args):
    with pytest.raises(Refusal) as refused:
        rule(*args)
    return refused.value.code


def programme(type, **held):
    return Programme(type=type, format="chips", **held or {"contents": ("law",)})


@pytest.mark.parametrize(
    ("ammunition", "available", "rounds", "taken"),
    [
        (BULLETS, 150, 15, 11),
        (BULLETS, 3, 7, 3),
        (Ammunition(), 3, 15, 1),
        (Ammunition(made_for="rifle", endless=True), 1, 15, 0),
    ],
)
def test_ammunition_tops_a_weapon_up(ammunition, available, rounds, taken):
    loading = load_ammunition(Load(rounds=4), RIFLE, "rifle", ammunition, available)
    assert loading == (Load(rounds=rounds), taken)


def test_ammunition_needs_its_weapon_and_room():
    assert refusal(load_ammunition, Load(), RIFLE, "musket", BULLETS, 1) == "wrong_ammunition"
    assert refusal(load_ammunition, Load(rounds=15), RIFLE, "rifle", BULLETS, 1) == "already_full"


def test_a_refill_fills_its_vehicle_and_travel_spends_it():
    tank = travel(refuel(None, "truck", ["vehicle"], GAS), 600)
    assert tank.left == 300
    assert refusal(travel, tank, 301) == "not_enough_fuel"
    assert refuel(tank, "truck", ["vehicle"], GAS).left == 900
    assert refusal(refuel, tank, "tractor", ["vehicle"], GAS) == "wrong_fuel"


def test_months_of_spacecraft_fuel_add_up():
    month = Fuel(kind="gas", range_km=None)
    assert refuel(Tank(2, 2, "months"), "shuttle", ["spacecraft"], month).left == 3
    assert refusal(refuel, None, "truck", ["vehicle"], month) == "wrong_fuel"


@pytest.mark.parametrize(
    ("type", "bonus"),
    [("repair", 50), ("partial repair", 25), ("instruction and repair", 50), ("instruction", 0)],
)
def test_a_repair_manual_helps_only_a_mechanic_with_its_own_artifact(type, bonus):
    manuals = [Manual(type=type, format="paper", made_for="truck")] * 2
    assert repair_bonus("truck", manuals, mechanic=True) == bonus
    assert repair_bonus("truck", manuals, mechanic=False) == 0
    assert repair_bonus("rifle", manuals, mechanic=True) == 0


def test_spare_parts_give_anyone_30():
    assert repair_bonus("truck", [Parts(), Parts()], mechanic=False) == 30


def test_a_programme_runs_only_on_the_brain_it_was_made_for():
    robot, android, human = map(brains_of_character, (Kind.ROBOT, Kind.ANDROID, Kind.HUMANOID))
    assert install(programme("robotic"), robot, []) == ["law"]
    assert install(programme("poly"), human, []) == ["law"]
    assert refusal(install, programme("robotic"), android, []) == "wrong_brain"
    assert refusal(install, programme("repo"), human, []) == "wrong_brain"
    assert refusal(install, programme("poly"), set(), []) == "wrong_brain"


def test_a_repo_gives_its_operations_only_to_a_ship_and_nothing_twice():
    repo = programme("repo", contents=("law",), operations=("piloting",))
    assert install(repo, {Brain.ROBOT}, []) == ["law"]
    assert install(repo, {Brain.SHIP}, ["law"]) == ["piloting"]
    assert refusal(install, repo, {Brain.ROBOT}, ["law"]) == "already_installed"
