import json

import pytest

from campaign.rules.refusals import Invalid, Refusal
from characters.robots.rules.acceptance import accept
from characters.robots.rules.damage import (
    check_order,
    check_reorder,
    figures_in_play,
    functions_down,
    take_damage,
)
from characters.robots.rules.repairs import jerry_rig
from characters.robots.rules.robot import Robot
from tests.characters.robots.workshop import USUAL, brawler, broken, built, design, dice, runner

ORDER = ["hearing", "box", "power-bolts", "vision", "armor-7", "forest-propulsion", "triple-logic"]


def test_an_unfinished_design_cannot_be_played():
    with pytest.raises(Refusal) as refusal:
        accept(design("treads"), USUAL, day=1)
    assert [each.code for each in refusal.value.reasons()] == ["needs_logic", "needs_armor"]


def test_a_robot_survives_being_stored():
    robot = jerry_rig(broken(take_damage(brawler(), 30), power=True), "power-to-trunk", 3, dice(20))
    assert Robot.of(json.loads(json.dumps(robot.as_json()))) == robot


@pytest.mark.parametrize(
    ("lost", "down"),
    [(0, 0), (19, 0), (20, 1), (39, 1), (40, 3), (59, 3), (60, 5), (79, 5), (80, 7)],
)
def test_functions_go_down_by_full_quarters_in_the_players_order(lost, down):
    assert [each.key for each in functions_down(take_damage(runner(), lost), ORDER)] == ORDER[:down]


@pytest.mark.parametrize(("lost", "down"), [(22, 0), (23, 1)])
def test_a_lead_shield_makes_the_quarters_larger(lost, down):
    assert len(functions_down(take_damage(built("lead-shield"), lost))) == down


def test_each_copy_of_a_part_fails_by_itself():
    down = functions_down(take_damage(brawler(), 20))
    assert [each.name for each in down] == ["Box", "Physical weapon 1"]


def test_at_no_hit_points_it_is_destroyed():
    assert not take_damage(runner(), 79).destroyed
    assert take_damage(runner(), 500).destroyed


@pytest.mark.parametrize("order", [ORDER[1:], [*ORDER, "box"], [*ORDER[1:], "smell"]])
def test_an_order_lists_each_function_once(order):
    with pytest.raises(Invalid, match="each function once"):
        check_order(runner().design, order)


def test_a_new_order_cannot_bring_back_what_is_down():
    hurt = take_damage(runner(), 20)
    check_reorder(hurt, ORDER, [ORDER[0], *reversed(ORDER[1:])])
    with pytest.raises(Refusal, match="Hearing"):
        check_reorder(hurt, ORDER, ORDER[::-1])


@pytest.mark.parametrize(
    ("logic", "expected"),
    [
        ("single-logic", (10, 2)),
        ("dual-dependent-logic", (12, 1)),
        ("dual-independent-logic", (10, 2)),
        ("triple-logic", (18, 6)),
    ],
)
def test_damaged_logic_runs_as_its_kind_does(logic, expected):
    robot = accept(design("treads", logic, "armor-8", "box"), USUAL, day=1)
    for hurt in (broken(robot, "logic"), take_damage(robot, 20)):
        figures = figures_in_play(hurt, [logic])
        assert (figures.dexterity, figures.systems) == expected


def test_jerry_rigged_logic_runs_as_new():
    rigged = jerry_rig(broken(brawler(), "logic"), "logic", 1, dice())
    assert figures_in_play(rigged).dexterity == 18
