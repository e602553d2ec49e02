import pytest

from artifacts.power.rules import armor
from artifacts.power.rules.armor import Action, Suit
from campaign.rules.refusals import Refusal


def refused(rule, *arguments):
    with pytest.raises(Refusal) as refusal:
        rule(*arguments)
    return refusal.value.code


@pytest.mark.parametrize(
    ("action", "amount", "points"),
    [
        (Action.POWERED_PUNCH, 3, 3),
        (Action.HEAVY_LOAD, 100, 1),
        (Action.HEAVY_LOAD, 101, 2),
        (Action.FULL_LOAD, 250, 6),
        (Action.SHIELD, 1, 1),
        (Action.JUMP_JETS, 1, 2),
        (Action.FLIGHT, 4, 8),
        (Action.LASER, 1, 1),
    ],
)
def test_what_each_action_costs(action, amount, points):
    assert armor.cost(action, amount) == points


def test_an_action_that_costs_more_than_is_left_is_refused():
    assert refused(armor.draw, Suit(points=1), 2) == "not_enough_power"


def test_an_empty_cell_recharges_and_powers_nothing_until_it_is_full():
    empty = armor.draw(Suit(points=2), 2)
    half = armor.days_pass(empty, 1)
    assert (empty.recharging, half.points) == (True, 25)
    assert refused(armor.draw, half, 1) == refused(armor.start_recharge, half) == "recharging"
    assert armor.draw(armor.days_pass(half, 1), 1).points == 49


@pytest.mark.parametrize(("points", "capacity"), [(26, 45), (25, 50)])
def test_recharging_before_half_is_drained_costs_5_capacity(points, capacity):
    suit = armor.start_recharge(Suit(points=points))
    assert suit == Suit(points=points, capacity=capacity, recharging=True)
    assert armor.days_pass(suit, 1).points == capacity


def test_a_nearly_full_cell_shrinks_to_full_and_a_full_one_is_left_alone():
    assert armor.start_recharge(Suit(points=48)) == Suit(points=45, capacity=45)
    assert refused(armor.start_recharge, Suit()) == "already_full"


def test_a_cell_ruined_by_early_recharges_stays_dead():
    dead = armor.days_pass(armor.start_recharge(Suit(capacity=5, points=4)), 3)
    assert (dead.capacity, dead.points) == (0, 0)
    assert refused(armor.draw, dead, 1) == "not_enough_power"


def test_the_clock_draws_a_point_a_day_only_from_a_suit_in_use():
    assert armor.days_pass(Suit(), 10) == Suit(points=40, core_age=10)
    assert armor.days_pass(Suit(in_use=False), 10) == Suit(in_use=False)


def test_acting_puts_a_suit_in_use():
    assert armor.draw(Suit(in_use=False), 1).in_use


def test_30_days_at_once_are_30_single_days():
    suit = Suit(points=10)
    for _ in range(30):
        suit = armor.days_pass(suit, 1)
    # Empty after 10 days, full after 2 more, and then 18 days of life support.
    assert suit == armor.days_pass(Suit(points=10), 30) == Suit(points=32, core_age=30)


def test_the_core_is_old_after_360_days_in_use():
    assert [armor.days_pass(Suit(), days).core_is_old for days in (359, 360)] == [False, True]
