"""Each cell of the perk table: where it applies, and where it just fails to."""

import pytest

from alliances.rules.deeds import Patient, radiation, recruiting, treatment
from alliances.rules.thirteen import THIRTEEN
from campaign.rules.phrases import say
from campaign.rules.refusals import Refusal
from characters.rules.foes import FoeGroup, FoeOutcome
from characters.rules.kinds import Kind
from characters.rules.perks import RankPerks

KNIGHTS, VOICE = "knights-of-genetic-purity", "followers-of-the-voice"
ENTROPY, BROTHERHOOD = "friends-of-entropy", "brotherhood-of-thought"


def perks(key):
    return THIRTEEN[key].perks


def foe(kind="other", outcome="destroyed", alliance=None):
    return FoeGroup(hit_points=10, kind=Kind(kind), outcome=FoeOutcome(outcome), alliance=alliance)


def times(key, group, *others):
    multiplier = perks(key).beating(group, [group, *others])
    return multiplier.factor if multiplier else 1


@pytest.mark.parametrize(
    ("key", "group", "factor"),
    [
        (ENTROPY, foe(), 2),
        (ENTROPY, foe("robot"), 3),
        (ENTROPY, foe("robot", "captured"), 2),
        (ENTROPY, foe("android"), 2),
        ("healers", foe(), 0),
        ("healers", foe("robot", "captured"), 0),
        (KNIGHTS, foe("humanoid"), 2),
        (KNIGHTS, foe("mutated_animal"), 1),
        ("seekers", foe("robot"), 3),
        ("seekers", foe("robot", "captured"), 1),
        ("seekers", foe("android"), 1),
        ("iron-society", foe("pure_strain_human"), 2),
        ("iron-society", foe("humanoid"), 1),
        ("zoopremisists", foe("pure_strain_human"), 2),
        ("zoopremisists", foe("humanoid"), 2),
        ("zoopremisists", foe("android"), 1),
        ("zoopremisists", foe("mutated_animal", alliance="ranks-of-the-fit"), 3),
        ("zoopremisists", foe("mutated_animal", alliance="seekers"), 1),
    ],
)
def test_beating_a_foe(key, group, factor):
    assert times(key, group) == factor


@pytest.mark.parametrize(
    ("key", "enemies"),
    [
        (
            "restorationists",
            {"archivists", "the-created", VOICE, ENTROPY, "seekers", "zoopremisists"},
        ),
        (
            "seekers",
            {"archivists", "the-created", VOICE, "iron-society", KNIGHTS}
            | {"restorationists", "zoopremisists"},
        ),
    ],
)
def test_beating_sworn_enemies_pays_double_and_beating_other_alliances_does_not(key, enemies):
    assert {other: times(key, foe(alliance=other)) for other in THIRTEEN} == {
        other: 2 if other in enemies else 1 for other in THIRTEEN
    }


@pytest.mark.parametrize(
    "key", ["archivists", BROTHERHOOD, VOICE, "radioactivists", "ranks-of-the-fit", "the-created"]
)
def test_the_rest_earn_the_plain_share_for_any_foe(key):
    everyone = [foe(kind, alliance=alliance) for kind in Kind for alliance in THIRTEEN]
    assert {times(key, group, *everyone) for group in everyone} == {1}


def test_foes_include_a_group_that_fled():
    assert times(KNIGHTS, foe("mutated_plant"), foe("humanoid", "fled")) == 2


def test_each_group_takes_the_highest_multiplier_and_none_stack():
    robots, archivists = foe("robot"), foe("humanoid", "captured", "archivists")
    assert times("seekers", robots, archivists) == 3
    assert times("seekers", archivists, robots) == 2
    assert times("zoopremisists", foe("humanoid", alliance="ranks-of-the-fit")) == 3


def test_a_multiplier_says_why():
    def why(key, group):
        return say(perks(key).beating(group, [group]).reason, lambda _, key: THIRTEEN[key].name)

    assert why(KNIGHTS, foe("humanoid")) == "the foes included a humanoid"
    assert why("seekers", foe(alliance="the-created")) == "the foes included The Created"


@pytest.mark.parametrize(
    ("tags", "factors"),
    [
        ([], {}),
        (["power", "vehicle"], {}),
        (["robot"], {"archivists": 2}),
        (["Medical"], {"healers": 2}),
        (["mutagen"], {"radioactivists": 5}),
        (["weapon"], {"ranks-of-the-fit": 2}),
        (["mutagen", "weapon"], {"radioactivists": 5, "ranks-of-the-fit": 2}),
    ],
)
def test_turning_in(tags, factors):
    earned = {key: m.factor for key in THIRTEEN if (m := perks(key).turning_in(tags))}
    assert earned == {"restorationists": 2, "seekers": 0, **factors}


def who(ask):
    """The alliances for which a perk has an answer, with that answer."""
    return {key: answer for key in THIRTEEN if (answer := ask(perks(key)))}


def test_only_archivists_take_anything_and_pay_50_for_junk():
    assert who(lambda p: p.junk_value()) == {"archivists": 50_00}


def test_only_the_brotherhood_is_paid_for_talking():
    assert list(who(lambda p: p.talking_pays())) == [BROTHERHOOD]


@pytest.mark.parametrize(
    ("kinds", "losers"),
    [
        (["humanoid"], [KNIGHTS]),
        (["humanoid", "humanoid", "robot"], [KNIGHTS]),
        (["pure_strain_human"], ["iron-society"]),
        (["android", "mutated_animal"], []),
    ],
)
def test_talking_to_the_hated_costs_50_once(kinds, losers):
    foes = [FoeGroup(hit_points=5, kind=Kind(kind)) for kind in kinds]
    costs = who(lambda p: p.talking_costs(foes))
    assert {key: cost.points for key, cost in costs.items()} == dict.fromkeys(losers, 50_00)


def test_only_seekers_lose_50_an_item_for_keeping_loot():
    costs = who(lambda p: p.keeping_loot(3))
    assert {key: cost.points for key, cost in costs.items()} == {"seekers": 150_00}


def test_only_the_friends_of_entropy_cap_their_loans():
    assert who(lambda p: p.lending_cap()) == {ENTROPY: 2}


def test_only_restorationists_have_facilities():
    assert who(lambda p: p.facility_cap()) == {"restorationists": 10}


def test_three_alliances_reward_recruiting():
    earned = who(lambda p: recruiting(p, recruit_rank=4))
    assert {key: each.points for key, each in earned.items()} == {
        BROTHERHOOD: 400_00,
        "seekers": 400_00,
        "ranks-of-the-fit": 800_00,
    }


def test_only_radioactivists_care_about_radiation():
    earned = who(lambda p: radiation(p, checks=2, mutations=1, defects=1))
    assert {key: [line.points for line in lines] for key, lines in earned.items()} == {
        "radioactivists": [350_00, -300_00]
    }


@pytest.mark.parametrize("key", sorted(set(THIRTEEN) - {"healers"}))
def test_only_healers_treat(key):
    with pytest.raises(Refusal) as refusal:
        treatment(perks(key), [Patient(name="Odo", hit_points=3)], healer="a", rank=5, in_care={})
    assert refusal.value.code == "not_a_healer"


def test_rank_does_more_for_followers_and_healers():
    assert {key: perks(key).at_rank(4) for key in THIRTEEN} == {
        **dict.fromkeys(THIRTEEN, RankPerks()),
        VOICE: RankPerks(charisma_with_machines=8, figure_out_bonus=4),
        "healers": RankPerks(figure_out_medical_bonus=4, patients_per_day=4),
    }


@pytest.mark.parametrize(
    ("key", "foes", "matters"),
    [
        (KNIGHTS, [foe()], True),
        (KNIGHTS, [foe("android")], False),
        (KNIGHTS, [foe(), foe("humanoid")], False),
        ("restorationists", [foe()], False),  # theirs goes by alliance, and none is an answer
        ("seekers", [foe()], True),
        (ENTROPY, [foe(), foe("robot")], True),
        (ENTROPY, [foe(outcome="captured")], False),
        ("healers", [foe()], False),
    ],
)
def test_a_blank_kind_matters_in_a_fight_only_if_filling_it_could_earn_a_perk(key, foes, matters):
    assert perks(key).needs_kinds(foes, fought=True) == matters


def test_a_blank_kind_matters_in_a_negotiation_only_to_those_who_could_lose_by_it():
    strangers = [FoeGroup(hit_points=5)]
    assert who(lambda p: p.needs_kinds(strangers, fought=False)) == {
        KNIGHTS: True,
        "iron-society": True,
    }
