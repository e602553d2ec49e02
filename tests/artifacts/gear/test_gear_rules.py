import itertools
import random
from dataclasses import replace

import pytest

from artifacts.gear.rules import cash, loads, ratings
from artifacts.gear.rules.loads import Category, Item
from artifacts.gear.rules.ratings import Loadout
from campaign.rules.refusals import Refusal

JULIAN = Loadout(
    budget_points=12,
    ratings={
        "lifestyle": 2,
        "spending_cash": 1,
        "weapons": 7,
        "armor": 6,
        "vehicles": 4,
        "tools": 3,
    },
)
HIS_CALIBERS = {
    "weapons": {6: 1, 3: 3, 1: 7},
    "armor": {7: 1, 3: 1},
    "vehicles": {4: 2, 2: 2},
    "tools": {3: 1, 2: 5, 1: 3},
}


def stacks(category, calibers):
    return tuple(
        Item(key=f"{category} {caliber}", category=category, caliber=caliber, quantity=quantity)
        for caliber, quantity in calibers.items()
    )


def after_stowing(category, counts):
    ready = [replace(i, quantity=i.quantity - counts.get(i.key, 0)) for i in category.items]
    return Category(category.capacity, tuple(ready))


def julians_gear():
    items = [item for each in HIS_CALIBERS.items() for item in stacks(*each)]
    return loads.categories(ratings.capacities(JULIAN), items)


def codes(loadout, points=23):
    return [problem.code for problem in ratings.problems(loadout, points)]


def test_julian_has_23_gear_points_and_spends_them_all():
    assert ratings.gear_points(JULIAN, charisma=13, base=10) == JULIAN.spent == 23
    assert codes(JULIAN) == []


@pytest.mark.parametrize(("charisma", "modifier"), [(3, -4), (9, -1), (10, 0), (11, 0), (18, 4)])
def test_the_charisma_modifier_rounds_down(charisma, modifier):
    assert ratings.gear_points(Loadout(special=2), charisma=charisma, base=10) == 12 + modifier


def test_nobody_owes_gear_points():
    assert ratings.gear_points(Loadout(), charisma=3, base=0) == 0


def test_one_point_too_many_is_over_budget():
    assert codes(JULIAN, points=22) == ["over_budget"]


def test_a_rating_stops_at_10_unless_an_ability_raises_the_cap():
    assert codes(Loadout(ratings={"weapons": 10})) == []
    assert codes(Loadout(ratings={"weapons": 11})) == ["over_cap"]
    assert codes(Loadout(ratings={"weapons": 11}, cap=12)) == []


def test_julians_tools_add_up_to_32_and_wear():
    assert {name: (c.load, c.capacity, c.wears) for name, c in julians_gear().items()} == {
        "weapons": (70, 70, False),
        "armor": (58, 60, False),
        "vehicles": (40, 40, False),
        "tools": (32, 30, True),
    }


def test_stowing_one_caliber_ii_kit_mends_julians_tools():
    assert julians_gear()["tools"].stow_to_mend == {"tools 2": 1}
    tools = after_stowing(julians_gear()["tools"], {"tools 2": 1})
    assert (tools.load, tools.wears, tools.stow_to_mend) == (28, False, {})


def test_the_stowing_offered_mends_and_no_fewer_items_would():
    chance = random.Random(1)
    for _ in range(200):
        calibers = {caliber: chance.randint(1, 3) for caliber in chance.sample(range(1, 8), 3)}
        tools = Category(chance.randrange(0, 60, 10), stacks("tools", calibers))
        stow = tools.stow_to_mend
        fewest = min(
            sum(counts)
            for counts in itertools.product(*(range(count + 1) for count in calibers.values()))
            if sum(n * c**2 for n, c in zip(counts, calibers, strict=True)) >= tools.excess
        )
        assert not after_stowing(tools, stow).wears
        assert sum(stow.values()) == fewest


def test_every_ready_item_of_an_overloaded_category_wears():
    gear = julians_gear().values()
    assert [item.key for item in loads.wearing(gear)] == ["tools 3", "tools 2", "tools 1"]


def test_stowed_items_gain_no_wear():
    items = (*stacks("tools", {4: 1}), Item(key="saw", category="tools", caliber=1, stowed=True))
    assert [item.key for item in loads.wearing([Category(10, items)])] == ["tools 4"]


def test_an_ability_adds_a_category_and_without_it_nothing_is_maintained():
    dog = stacks("animals", {3: 1})
    handler = Loadout(extra_categories=("animals",), ratings={"animals": 1})
    assert not loads.categories(ratings.capacities(handler), dog)["animals"].wears
    assert loads.categories(ratings.capacities(JULIAN), dog)["animals"].wears


def test_a_vehicle_rating_of_5_with_3_given_away_keeps_a_jet_pack_and_pools_30():
    giver = Loadout(ratings={"vehicles": 5}, pooled={"vehicles": 3})
    own = loads.categories(ratings.capacities(giver), stacks("vehicles", {4: 1}))["vehicles"]
    assert (own.capacity, own.wears) == (20, False)
    assert ratings.pool_capacities([giver, JULIAN])["vehicles"] == 30
    assert ratings.pool_capacities([giver, giver])["vehicles"] == 60


def test_nobody_gives_more_than_their_rating():
    assert codes(Loadout(ratings={"vehicles": 2}, pooled={"vehicles": 3})) == ["over_rating"]


def test_only_possession_ratings_can_be_pooled():
    assert codes(Loadout(ratings={"lifestyle": 2}, pooled={"lifestyle": 1})) == ["not_a_possession"]


@pytest.mark.parametrize(("rating", "credits"), [(0, 0), (1, 100), (3, 900), (10, 10_000)])
def test_a_session_brings_the_square_of_the_rating_in_hundreds(rating, credits):
    assert cash.start_session(cash.Cash(), rating).credits == credits


def test_cash_can_be_spent_to_the_last_credit_and_no_further():
    assert cash.spend(cash.Cash(credits=100), 100).credits == 0
    with pytest.raises(Refusal) as refusal:
        cash.spend(cash.Cash(credits=100), 101)
    assert refusal.value.code == "not_enough_cash"


def test_what_is_left_and_what_was_rented_lapse_unless_renewed():
    first = cash.rent(cash.rent(cash.Cash(credits=400), "a room", 50), "a mule", 30)
    assert cash.end_session(first) == cash.Cash(lapsed={"a room": 50, "a mule": 30})
    second = cash.rent(cash.start_session(cash.end_session(first), 2), "a room", 50)
    assert second == cash.Cash(credits=350, rented={"a room": 50}, lapsed={"a mule": 30})
    assert cash.end_session(second) == cash.Cash(lapsed={"a room": 50})
