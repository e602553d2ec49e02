import json
from fractions import Fraction

import pytest

from alliances.rules.member import AlliancePerks
from alliances.rules.perk_kinds import PATTERNS, PerkKind
from alliances.rules.perks import Perk, check_perk
from alliances.rules.terms import Terms
from alliances.rules.thirteen import THIRTEEN
from campaign.rules.refusals import Invalid
from characters.rules.foes import FoeGroup
from characters.rules.kinds import Kind

SHIPPED = [perk for charter in THIRTEEN.values() for perk in charter.perks.perks]


def test_the_thirteen_use_every_kind_of_perk_and_would_pass_the_form():
    assert len(THIRTEEN) == 13
    assert {perk.kind for perk in SHIPPED} == set(PerkKind) == set(PATTERNS)
    for perk in SHIPPED:
        check_perk(perk)


def test_perks_come_back_from_json_as_they_were():
    terms = Terms((*SHIPPED, Perk(PerkKind.BEATING, 1_25)), {Kind.ROBOT: 10}, closed=True)
    assert Terms.of(json.loads(json.dumps(terms.stored()))) == terms


def test_a_campaigns_copy_names_alliances_by_id():
    perks = AlliancePerks(THIRTEEN["zoopremisists"].terms_among({"ranks-of-the-fit": "c7"}).perks)
    soldiers = FoeGroup(hit_points=9, alliance="c7")
    assert perks.beating(soldiers, [soldiers]).factor == 3


def test_a_multiplier_may_be_a_fraction():
    perks = AlliancePerks.of([{"kind": "turning_in", "amount": "1.5", "tag": "Books"}])
    assert perks.turning_in(["books"]).factor == Fraction(3, 2)


@pytest.mark.parametrize(
    ("perk", "words"),
    [
        (Perk(PerkKind.BEATING, 1_50), "× 1.50 for beating any foe."),
        (
            Perk(PerkKind.BEATING, 2_00, (Kind.ANDROID,), ("seekers", "healers")),
            "× 2 for beating foes that include an android or a member of Seekers or Healers.",
        ),
        (Perk(PerkKind.DESTROYING, 3_00, (Kind.ROBOT,)), "× 3 for destroying a robot."),
        (Perk(PerkKind.TURNING_IN, 5_00, tag="maps"), "× 5 for turning in an item tagged maps."),
        (Perk(PerkKind.LENDING_CAP, 4_00), "Nothing above Tech Level IV is lent."),
        (Perk(PerkKind.DEFECT, 1200_00), "−1,200 for each defect."),
    ],
)
def test_a_perk_says_itself(perk, words):
    assert perk.in_words(lambda key: THIRTEEN[key].name) == words


def test_a_perk_does_not_give_away_an_alliance_that_is_unheard_of():
    feud = Perk(PerkKind.BEATING, 2_00, foe_alliances=("a", "b"))
    assert feud.without({"a"}) == Perk(PerkKind.BEATING, 2_00, foe_alliances=("b",))
    assert feud.without({"a", "b"}) is None
    assert Perk(PerkKind.BEATING, 2_00).without({"a"}) == Perk(PerkKind.BEATING, 2_00)


@pytest.mark.parametrize(
    ("perk", "attr"),
    [
        (Perk(PerkKind.BEATING, 2_00, tag="robot"), "tag"),
        (Perk(PerkKind.TURNING_IN, 2_00, (Kind.ROBOT,)), "foe_kinds"),
        (Perk(PerkKind.RECRUITING, 2_00, foe_alliances=("a",)), "foe_alliances"),
        (Perk(PerkKind.TALKING_PAYS, 2_00), "amount"),
        (Perk(PerkKind.BEATING, -1), "amount"),
        (Perk(PerkKind.BEATING, 100_01), "amount"),
        (Perk(PerkKind.LENDING_CAP, 8_00), "amount"),
        (Perk(PerkKind.LENDING_CAP, 2_50), "amount"),
    ],
)
def test_a_perk_that_makes_no_sense_names_its_field(perk, attr):
    with pytest.raises(Invalid) as invalid:
        check_perk(perk)
    assert invalid.value.attr == attr


@pytest.mark.parametrize(
    ("key", "human", "humanoid", "mutant", "machine"),
    [
        ("archivists", 30, 70, 30, 0),
        ("brotherhood-of-thought", 60, 60, 60, 0),
        ("followers-of-the-voice", 60, 50, 40, 0),
        ("friends-of-entropy", 40, 50, 50, 0),
        ("healers", 50, 50, 50, 0),
        ("knights-of-genetic-purity", 75, 0, 0, 0),
        ("radioactivists", 20, 70, 60, 0),
        ("restorationists", 70, 30, 20, 10),
        ("seekers", 70, 20, 0, 0),
        ("iron-society", 0, 75, 20, 0),
        ("ranks-of-the-fit", 20, 30, 70, 0),
        ("zoopremisists", 0, 0, 75, 0),
    ],
)
def test_chances_of_acceptance(key, human, humanoid, mutant, machine):
    chances = [THIRTEEN[key].chances.get(kind, 0) for kind in Kind]
    assert chances == [human, humanoid, mutant, mutant, machine, machine, 0]


def test_only_the_created_is_closed():
    assert [key for key, charter in THIRTEEN.items() if charter.closed] == ["the-created"]
