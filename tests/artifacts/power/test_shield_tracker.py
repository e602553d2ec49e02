import re

import pytest

from tests.support.table import Table
from tests.support.words import says

pytestmark = pytest.mark.django_db
CALCULATOR = "/api/v1/rules/shield-rounds/"


def playing(system, **rules):
    """A table, and the strength 50 shield of Ann's character."""
    table = Table(power_points=True, shield_system=system, **rules)
    belt = {"character": table.adult(player="ann"), "strength": 50, "reliability": 60}
    [shield] = table.post("new-shields/", by="ann", **belt)["result"]["shields"]
    return table, shield


def tracker(table, *names, by="gm"):
    return [tuple(each[name] for name in names) for each in table.list("shields/", by)]


def hit(table, shield, damage):
    return table.post("shield-hits/", by="ann", shield=shield, damage=damage)["result"]["through"]


@pytest.mark.parametrize(("system", "through"), [("basic", [0, 0, 0]), ("regenerating", [0, 5, 5])])
def test_the_published_fight(system, through):
    table, shield = playing(system)
    got = []
    for damage in (30, 30, 10):
        got.append(hit(table, shield, damage))
        table.post("round-ends/")
    assert got == through


def test_a_boost_counts_at_the_end_of_its_round_only():
    table, shield = playing("regenerating")
    hit(table, shield, 40)
    table.post("shield-boosts/", by="ann", shield=shield, steps=2)
    ends = [table.post("shield-round-ends/", by="ann", shield=shield) for _ in range(2)]
    assert [each["result"]["points"] for each in ends] == [25, 30]


def test_a_failed_check_burns_the_shield_out_until_it_has_a_new_battery():
    table, shield = playing("reliability", slow_start=True)
    table.post("round-ends/")
    assert (hit(table, shield, 8), table.refusal("shield-boosts/", shield=shield)) == (
        3,
        "no_boost",
    )
    assert table.preview("shield-round-ends/", shield=shield)["result"]["roll"] is None
    table.post("shield-round-ends/", shield=shield, roll=61)
    assert table.refusal("shield-actions/", shield=shield, handling="switch_on") == "burnt_out"
    for handling in ("new_battery", "switch_on"):
        table.post("shield-actions/", by="ann", shield=shield, handling=handling)
    table.post("round-ends/")
    assert tracker(table, "phase", "points") == [("rising", 5)]


def test_ending_the_round_rolls_the_checks_and_one_void_takes_it_all_back():
    table, _ = playing("reliability")
    [doomed] = table.post("new-shields/", strength=10, reliability=0)["result"]["shields"]
    table.post("shield-hits/", shield=doomed, damage=11)
    ended = table.post("round-ends/")
    assert tracker(table, "phase") == [("up",), ("burnt_out",)]
    table.void(ended["id"])
    assert tracker(table, "phase", "overcome")[1] == ("up", True)


def test_a_war_machine_brings_its_screens_and_only_the_gm_sees_them():
    table, _ = playing("basic")
    first, *_ = table.post("new-shields/", war_machine="aquabot")["result"]["shields"]
    table.post("shield-actions/", shield=first, handling="popper_pellet")
    table.post("round-ends/")
    assert tracker(table, "name", "points")[1:] == [
        ("Aquabot, screen 1", 495),
        ("Aquabot, screen 2", 500),
        ("Aquabot, screen of its fighter", 50),
    ]
    assert tracker(table, "name", by="ann") == [("Force shield",)]
    told = table.page("shields/", by="ann") + str(table.list("events/?minor=true", by="ann"))
    assert not [secret for secret in ("Aquabot", "foe") if says(told, secret)]
    assert first not in told
    assert list(table.faults("shield-hits/", by="ann", shield=first, damage=1)) == ["shield"]


def test_a_thrown_pellet_is_used_up_and_a_void_gives_it_back():
    table, shield = playing("basic")
    pellets = table.new("artifacts/", catalog="popper-pellet", quantity=2, holder=table.adult())
    throw = {"shield": shield, "handling": "popper_pellet", "pellet": pellets}

    def left():
        return table.get(f"artifacts/{pellets}/")["quantity"], tracker(table, "points")

    table.call("POST", "shield-actions/", 403, throw, by="ann")
    offers = ["party's pellet" in table.page("shields/", by) for by in ("gm", "ann")]
    assert offers == [True, False]
    assert pellets not in table.page("shields/")  # so no tap uses one up unasked
    thrown = table.new("shield-actions/", **throw)
    assert left() == (1, [(45,)])
    table.void(thrown)
    assert left() == (2, [(50,)])


def test_only_a_pellet_is_thrown_and_only_as_a_pellet():
    table, shield = playing("basic")
    junk = {"shield": shield, "pellet": table.new("artifacts/", catalog="junk")}
    assert table.refusal("shield-actions/", handling="popper_pellet", **junk) == "not_a_pellet"
    assert list(table.faults("shield-actions/", handling="switch_off", **junk)) == ["pellet"]


def test_a_player_runs_only_their_own_shield():
    table, shield = playing("basic")
    table.call("POST", "shield-hits/", 403, {"shield": shield, "damage": 1}, by="bob")
    table.call("POST", "new-shields/", 403, {"strength": 5}, by="ann")
    table.call("POST", "round-ends/", 403, by="ann")


def test_a_shield_that_was_removed_comes_back_with_a_void():
    table, shield = playing("basic")
    removed = table.post("shield-actions/", by="ann", shield=shield, handling="remove")
    assert tracker(table, "id") == []
    assert table.refusal("shield-hits/", shield=shield, damage=1) == "not_tracked"
    table.void(removed["id"], by="ann")
    assert tracker(table, "id") == [(shield,)]


def test_a_shield_has_a_strength_or_is_a_war_machines():
    table = Table(power_points=True)
    for body in ({}, {"strength": 5, "war_machine": "warbot"}):
        assert list(table.faults("new-shields/", **body)) == ["strength"]


def test_the_calculator_burns_out_from_the_round_whose_check_fails(table):
    rounds = [{"damage": 51, "roll": 60}, {"damage": 55, "roll": 61}, {"damage": 10}]
    body = {"strength": 50, "system": "reliability", "rounds": rounds}
    assert list(table.faults(CALCULATOR, **body)) == ["reliability"]
    got = table.call("POST", CALCULATOR, 200, body | {"reliability": 60})["rounds"]
    assert [(each["start"], each["through"], each["burnt_out"]) for each in got] == [
        (50, 1, False),
        (50, 5, True),
        (0, 10, True),
    ]


def test_a_player_is_not_told_the_war_machines():
    table, _ = playing("basic")
    assert says(table.page("record/new-shields/"), "Warbot")
    assert not says(table.page("record/new-shields/", by="ann"), "Warbot")
    faults = [table.faults("new-shields/", by="ann", war_machine=key) for key in ("warbot", "x")]
    assert faults == [{"war_machine": "This campaign has no such war machine."}] * 2


def test_undo_stays_with_ones_own_last_action_while_it_can_work():
    table, shield = playing("basic")

    def undoes(by):
        return re.findall(r"journal/([\w-]+)/void/", table.page("shields/", by))

    gms = table.post("new-shields/", strength=9)["id"]
    anns = [table.new("shield-hits/", by="ann", shield=shield, damage=1) for _ in range(7)]
    assert (undoes("gm"), undoes("ann"), undoes("bob")) == ([gms], anns[-1:], [])
    ended = table.new("round-ends/")
    assert (undoes("gm"), undoes("ann")) == ([ended], [])
