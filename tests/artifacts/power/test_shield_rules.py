import random

import pytest

from artifacts.power.rules import shields
from artifacts.power.rules.shields import Phase, Round, Shield
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Refusal

BASIC = HouseRules()


def fight(system, *rounds, strength=50, slow_start=False):
    """Each round's points at the start and damage through, with "burnt" once it is burnt out."""
    rules = HouseRules.of({"shield_system": system, "slow_start": slow_start})
    rounds = [each if isinstance(each, Round) else Round(damage=each) for each in rounds]
    shield = Shield(strength=strength, reliability=60)
    return [
        (each.start, each.through, "burnt") if each.burnt_out else (each.start, each.through)
        for each in shields.fight(shield, rounds, rules, Dice(random.Random(1)))
    ]


def up(points=50):
    return Shield(strength=50, phase=Phase.UP, points=points)


def refused(rule, *arguments):
    with pytest.raises(Refusal) as refusal:
        rule(*arguments)
    return refusal.value.code


def test_a_basic_shield_is_back_to_full_each_round():
    assert fight("basic", 30, 30, 10) == [(50, 0), (50, 0), (50, 0)]


def test_a_regenerating_shield_regains_a_step():
    assert fight("regenerating", 30, 30, 10) == [(50, 0), (25, 5), (5, 5)]


def test_a_step_is_a_tenth_rounded_up():
    assert fight("regenerating", 21, 0, strength=21) == [(21, 0), (3, 0)]


def test_each_boost_is_another_step_up_to_full():
    rounds = Round(damage=30, boost=2), Round(damage=0, boost=9), 0
    assert fight("regenerating", *rounds) == [(50, 0), (35, 0), (50, 0)]


def test_hits_in_one_round_add_up():
    shield, first = shields.absorb(up(), 30)
    shield, second = shields.absorb(shield, 30)
    assert (first, second, shield.points, shield.overcome) == (0, 10, 0, True)


def test_a_shield_that_is_emptied_but_not_overcome_makes_no_check():
    assert fight("reliability", Round(damage=50, roll=100), 0) == [(50, 0), (50, 0)]


def test_a_check_passes_at_the_reliability_and_burns_out_above_it():
    rounds = Round(damage=51, roll=60), Round(damage=55, roll=61), 10
    assert fight("reliability", *rounds) == [(50, 1), (50, 5, "burnt"), (0, 10, "burnt")]


def test_a_burnt_out_shield_needs_a_new_battery():
    burnt = Shield(strength=50, phase=Phase.BURNT_OUT)
    assert refused(shields.switch_on, burnt, BASIC) == "burnt_out"
    assert refused(shields.switch_off, burnt) == "already_off"
    assert shields.switch_on(shields.fit_battery(burnt), BASIC) == up()
    assert refused(shields.fit_battery, up()) == "not_burnt_out"


def test_switching_on_again_is_no_way_to_refill():
    assert refused(shields.switch_on, up(points=5), BASIC) == "already_on"


@pytest.mark.parametrize("system", ["basic", "regenerating", "reliability"])
def test_a_slow_start_gains_one_step_a_round_whatever_the_system(system):
    rounds = Round(damage=0, boost=3), 4, 0
    assert fight(system, *rounds, slow_start=True) == [(5, 0), (10, 0), (11, 0)]


def test_once_full_a_slow_starter_refills_as_usual():
    assert fight("basic", *[0] * 9, 30, 0, slow_start=True)[-3:] == [(45, 0), (50, 0), (50, 0)]


def test_a_passed_check_starts_slowly_again():
    rounds = 0, 0, Round(damage=20, roll=1), 0, 0
    assert fight("reliability", *rounds, slow_start=True)[2:] == [(15, 5), (5, 0), (10, 0)]


def test_a_slow_starter_stops_nothing_in_the_round_it_is_switched_on():
    starting = shields.switch_on(Shield(strength=50), HouseRules(slow_start=True))
    assert shields.absorb(starting, 8) == (starting, 8)


def test_each_pellet_takes_5_from_the_strength_while_attached():
    shield = shields.attach_pellet(shields.attach_pellet(up()))
    shield, _ = shields.absorb(shield, 39)
    assert (shield.points, shields.end_round(shield, BASIC).points) == (1, 40)


def test_a_pellet_needs_5_points_to_cling_to():
    assert refused(shields.attach_pellet, up(points=4)) == "shield_too_weak"
    assert shields.attach_pellet(up(points=5)).points == 0


def test_pellets_fall_off_when_the_shield_drops():
    weakened = shields.attach_pellet(up())
    emptied, _ = shields.absorb(weakened, 45)
    assert shields.end_round(emptied, BASIC) == up()


def test_switching_off_and_on_keeps_the_points_the_pellet_and_the_check():
    weakened, _ = shields.absorb(shields.attach_pellet(up()), 30)
    overcome, _ = shields.absorb(up(), 51)
    for shield in (weakened, overcome):
        assert shields.switch_on(shields.switch_off(shield), BASIC) == shield
    slow = HouseRules.of({"shield_system": "reliability", "slow_start": True})
    assert shields.needs_check(shields.switch_on(shields.switch_off(overcome), slow), slow)


def test_a_shield_that_is_off_stops_nothing_and_fares_between_rounds_as_if_it_were_on():
    off = shields.switch_off(up(points=20))
    assert shields.absorb(off, 7) == (off, 7)
    regenerating = HouseRules.of({"shield_system": "regenerating"})
    assert shields.switch_on(shields.end_round(off, regenerating), regenerating) == up(points=25)
    overcome = shields.switch_off(
        Shield(strength=50, reliability=60, phase=Phase.UP, overcome=True)
    )
    checked = shields.end_round(overcome, HouseRules.of({"shield_system": "reliability"}), 61)
    assert (overcome.at_rest, checked.phase) == (False, Phase.BURNT_OUT)
