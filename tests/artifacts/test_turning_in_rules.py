import json
from dataclasses import replace

import pytest

from alliances.rules.thirteen import THIRTEEN
from artifacts.rules.catalog import CATALOG
from artifacts.rules.turning_in import Earner, discover, turn_in
from artifacts.rules.veil import lift
from artifacts.rules.worth import Item
from campaign.rules.house_rules import HouseRules
from campaign.rules.phrases import say
from campaign.rules.refusals import Invalid, Refusal

TOWNSFOLK = Earner()
WANDERER = Earner(wanderer=True)
PARTY = ["ash", "juno", "mara", "tobin"]
PARTY_RANKS = [3, 3, 3, 4]


def member(alliance):
    return Earner(THIRTEEN[alliance].perks)


def item(key, **changes):
    entry = CATALOG[key]
    listed = Item(
        id=key, value_points=entry.value_points, value_ranks=entry.value_ranks, tags=entry.tags
    )
    return replace(listed, **changes)


def give(thing, giver=TOWNSFOLK, ranks=(1,), **house_rules):
    return turn_in(thing, giver, ranks, HouseRules.of(house_rules))


def points(*args, **kwargs):
    return give(*args, **kwargs)[0].points


def found(mystery, contributors=PARTY, npcs=0, **earners):
    rewards = discover(
        mystery,
        dict.fromkeys(PARTY, TOWNSFOLK) | earners,
        giver="mara",
        contributors=contributors,
        npcs=npcs,
        rules=HouseRules(),
    )
    return {who: reward.points for who, reward in rewards.items()}


STATION = item("broadcast-power-station", identified=False)


def test_a_laser_rifle_is_worth_2000():
    reward, mystery = give(item("laser-rifle"))
    assert (reward.points, mystery) == (2_000_00, None)


@pytest.mark.parametrize(
    ("alliance", "thing", "expected"),
    [
        ("restorationists", item("laser-rifle"), 4_000),
        ("ranks-of-the-fit", item("laser-rifle", quantity=6), 24_000),
        ("ranks-of-the-fit", item("c-cell"), 50),
        ("seekers", item("laser-rifle"), 0),
        ("healers", item("rejuvenation-chamber"), 6_000),
        ("radioactivists", item("genetic-booster", value_points=300_00), 1_500),
        ("archivists", item("warbot", value_points=1_000_00), 2_000),
        ("archivists", item("junk", quantity=3), 150),
        ("archivists", item("warbot"), 50),
        ("archivists", item("warbot", value_points=0), 50),
    ],
)
def test_perks_change_what_a_gift_pays(alliance, thing, expected):
    assert points(thing, member(alliance)) == expected * 100


def test_a_gift_explains_its_perk():
    reward, _ = give(item("laser-rifle", quantity=2), member("ranks-of-the-fit"))
    assert [say(step) for step in reward.steps] == [
        "2 items × 2,000 points = 4,000",
        "× 2: the item is tagged weapon = 8,000",
    ]


@pytest.mark.parametrize(
    ("rank", "quantity", "expected"),
    [(3, 1, 12_000), (3, 2, 36_000), (0, 1, 3_000), (1, 1, 3_000), (9, 3, 150_000)],
)
def test_a_rank_value_is_the_cost_of_the_next_ranks(rank, quantity, expected):
    assert points(item("rejuvenation-chamber", quantity=quantity), ranks=[rank]) == expected * 100


def test_rank_values_follow_the_house_ladder():
    assert points(item("q-pack"), rank_costs=[100, 250]) == 350_00


def test_a_gift_of_the_whole_party_is_averaged():
    assert points(replace(STATION, identified=True), ranks=PARTY_RANKS) == 45_000_00


def test_conditions_are_checked_in_order():
    thing = item("junk", functional=False, powered=False, has_ammunition=False)
    for code, mended in [
        ("not_functional", {"functional": True}),
        ("not_powered", {"powered": True}),
        ("no_ammunition", {"has_ammunition": True}),
        ("value_required", {"value_points": 75_00}),
    ]:
        with pytest.raises(Refusal) as refused:
            give(thing)
        assert refused.value.code == code
        thing = replace(thing, **mended)
    assert points(thing) == 75_00


def test_archivists_pay_in_full_for_a_broken_unknown_thing():
    wreck = item("laser-rifle", functional=False, powered=False, has_ammunition=False)
    reward, mystery = give(replace(wreck, identified=False), member("archivists"))
    assert (reward.points, mystery) == (2_000_00, None)
    [step] = reward.steps
    assert "2,000" not in lift(step.args["veil"], known=False)


def test_a_wanderer_gets_nothing_and_is_told_why():
    reward, _ = give(item("laser-rifle"), WANDERER)
    assert reward.points == 0
    assert [say(step) for step in reward.steps] == ["a wanderer earns nothing for artifacts"]


def test_an_unknown_item_pays_a_tenth_now_and_the_rest_at_its_discovery():
    reward, mystery = give(STATION, ranks=PARTY_RANKS)
    assert reward.points == 4_500_00
    assert found(mystery, npcs=1) == dict.fromkeys(PARTY, 8_100_00)


def test_the_tenth_keeps_its_secret_until_the_item_is_identified():
    [step] = give(STATION, ranks=PARTY_RANKS)[0].steps
    stored = json.loads(json.dumps(step.args["veil"]))
    assert lift(stored, known=False) == "10% of a value that nobody knows yet"
    assert lift(stored, known=True) == (
        "1 item × 2 ranks = 2 ranks; 3 givers at Rank 3 × 36,000 = 108,000; "
        "1 giver at Rank 4 × 72,000 = 72,000; averaged over 4 givers = 45,000; "
        "10% for an unknown item = 4,500"
    )


def test_each_researcher_has_their_own_perks():
    _, mystery = give(STATION, member("seekers"), PARTY_RANKS)
    shares = found(mystery, npcs=1, ash=member("restorationists"), juno=WANDERER)
    assert shares == {"ash": 16_200_00, "juno": 0, "mara": 8_100_00, "tobin": 8_100_00}


def test_by_house_rule_the_tenth_waits_for_the_discovery():
    reward, mystery = give(STATION, ranks=PARTY_RANKS, unknown_artifact_pays="on_discovery")
    assert reward.points == 0
    assert found(mystery, npcs=1)["mara"] == 12_600_00
    assert found(mystery, ["ash"]) == {"ash": 40_500_00, "mara": 4_500_00}


def test_npcs_alone_may_make_a_discovery_but_somebody_must():
    _, mystery = give(STATION)
    assert found(mystery, [], npcs=2) == {}
    with pytest.raises(Invalid):
        found(mystery, [])


def test_a_share_is_rounded_once_at_the_end():
    # Ranks 1, 1 and 2 average 1,333.33…; doubled, that is 2,666.67 and not 2,666.66.
    ladder = {"ranks": [1, 1, 2], "rank_costs": [1_000, 2_000]}
    assert points(item("q-cell"), member("restorationists"), **ladder) == 2_666_67
    assert points(item("q-cell"), member("restorationists"), **ladder, rounding="whole") == 2_667_00
