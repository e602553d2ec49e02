import pytest

from campaign.rules.house_rules import HouseRules
from characters.rules import effects, table_rolls
from characters.rules.fold import CLIMB_POINTS, sketch
from characters.rules.ladder import Ladder, Standing, come_of_age, gain, lose, open_balance

LADDER = Ladder(HouseRules().rank_costs)


def at(rank, points):
    return Standing(rank, round(points * 100))


@pytest.mark.parametrize(
    ("before", "points", "after"),
    [
        (at(1, 2_900), 350, at(2, 250)),
        (at(1, 0), 100_000, at(6, 7_000)),
        (at(6, 49_999.99), 0.01, at(7, 0)),
        (at(6, 49_999.98), 0.01, at(6, 49_999.99)),
        (at(0, 9_000), 500, at(0, 9_500)),
        (at(7, 0), 1_000_000_000, at(20_007, 0)),
    ],
)
def test_a_gain_buys_every_rank_that_it_covers(before, points, after):
    assert gain(before, round(points * 100), LADDER) == after


def test_a_loss_stops_at_nothing_and_takes_no_rank():
    assert lose(at(3, 20), 5_000) == at(3, 0)


def test_banked_points_buy_ranks_at_the_rite():
    assert come_of_age(at(0, 9_500), LADDER) == at(3, 500)


def test_an_opening_balance_raises_an_adult_to_rank_1_and_buys_ranks():
    assert open_balance(0, 350_000, LADDER, adult=True) == at(2, 500)
    assert open_balance(0, 350_000, LADDER, adult=False) == at(0, 3_500)


def test_the_last_cost_of_a_ladder_repeats():
    assert gain(at(1, 0), 100_000, Ladder((100, 200))) == at(6, 100)


def test_charisma_rises_with_rank_and_falls_among_enemies():
    assert effects.charisma(12, 4) == 16
    assert effects.charisma(12, 1, hostile_rank=4) == 8


@pytest.mark.parametrize(
    ("base", "rank", "chance"), [(15, 1, 17), (15, 3, 21), (15, 12, 35), (95, 4, 100)]
)
def test_shopping(base, rank, chance):
    assert effects.shopping_chance(base, rank) == chance
    assert table_rolls.shopping(base, rank, chance).success
    assert not table_rolls.shopping(base, rank, chance + 1).success


def test_research_is_lowered_by_two_a_rank():
    assert effects.research_modifier(4) == -8
    assert [table_rolls.research(4, 30, roll).success for roll in (38, 39)] == [True, False]


def test_a_community_s_last_title_repeats():
    assert [effects.title(rank, []) for rank in range(4)] == ["Child", "Adult", "Novice", ""]
    assert [effects.title(rank, ["Hand", "Elder"]) for rank in (0, 1, 9)] == [
        "Child",
        "Hand",
        "Elder",
    ]


def test_the_sketch_of_a_long_climb_is_small_and_ends_where_it_does():
    thinned = sketch((day, day // 100, 0) for day in range(1, 5_001))
    assert CLIMB_POINTS / 2 <= len(thinned) <= CLIMB_POINTS + 2
    assert thinned[-1] == (5_000, 50, 0)
