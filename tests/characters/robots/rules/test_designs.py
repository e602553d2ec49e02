import pytest

from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Invalid
from characters.robots.rules.designs import STOCK, Design, fit
from characters.robots.rules.figures import Figures, describe, figures_of, figures_of_part
from characters.robots.rules.parts import PARTS
from characters.robots.rules.problems import problems_of, put_over
from tests.characters.robots.workshop import BARE, LAVISH, USUAL, design, part

RUNNER = STOCK["runner"].design

PRICES = {
    (50, 0): "armor-1",
    (45, 0): "treads armor-2",
    (40, 0): "armor-3",
    (35, 0): "armor-4",
    (30, 0): "forest-propulsion anti-gravity armor-5 tractor-beams sprayers",
    (25, 0): "standard-propulsion triple-logic armor-6",
    (20, 0): "garden-propulsion dual-independent-logic armor-7 lead-shield grasping-claw",
    (15, 0): "low-propulsion dual-dependent-logic armor-8 box selective-sonic-blast power-bolts",
    (10, 0): "single-logic quills slug-ejector radiation-beam capture-net sonic-blast "
    "heat-generator",
    (5, 0): "lights radiation-detector water-proofing heat-proofing cold-proofing physical-weapon",
    (5, 10): "vision hearing smell",
    (10, 10): "heightened-vision heightened-hearing heightened-smell touch voice x-ray",
    (15, 10): "heightened-touch analyzer infrared-ultraviolet",
    (0, 15): "paralyzation-wave force-field magnetic-control",
    (0, 20): "repulsion-beam",
}


def codes(built, rules=LAVISH):
    return [problem.code for problem in problems_of(built, rules)]


def test_every_part_costs_what_the_price_list_says():
    listed = {key: price for price, keys in PRICES.items() for key in keys.split()}
    assert {key: (design(key).structure, design(key).power) for key in PARTS} == listed


def test_the_runner_spends_every_point():
    assert (RUNNER.structure, RUNNER.power, codes(RUNNER, USUAL)) == (115, 100, [])
    assert figures_of(RUNNER) == Figures(
        speed_kph=176, carry_lb=820, dexterity=18, systems=6, armor_class=7, boxes=1
    )


@pytest.mark.parametrize(
    ("upgrades", "dexterity", "systems"), [(None, 18, 4), ({"systems": 2}, 15, 6)]
)
def test_the_brawler_spends_every_point_either_way(upgrades, dexterity, systems):
    parts = STOCK["brawler"].design.as_json()
    parts[1]["upgrades"] = upgrades or parts[1]["upgrades"]
    brawler = Design.of(parts)
    assert (brawler.structure, brawler.power, codes(brawler, USUAL)) == (115, 100, [])
    assert figures_of(brawler) == Figures(
        speed_kph=100, carry_lb=590, dexterity=dexterity, systems=systems, armor_class=6, boxes=1
    )


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("forest-propulsion", {"speed_kph": 96, "carry_lb": 500}),
        ("standard-propulsion", {"speed_kph": 48, "carry_lb": 400}),
        ("garden-propulsion", {"speed_kph": 40, "carry_lb": 350}),
        ("low-propulsion", {"speed_kph": 20, "carry_lb": 500}),
        ("anti-gravity", {"speed_kph": None, "carry_lb": 900}),
        ("treads", {"speed_kph": 15, "carry_lb": 1_500}),
        ("single-logic", {"dexterity": 10, "systems": 2}),
        ("dual-dependent-logic", {"dexterity": 12, "systems": 3}),
        ("dual-independent-logic", {"dexterity": 15, "systems": 4}),
        ("triple-logic", {"dexterity": 18, "systems": 6}),
        *((f"armor-{number}", {"armor_class": number}) for number in range(1, 9)),
    ],
)
def test_an_essential_part_gives_its_figures(key, expected):
    assert figures_of(design(key)) == Figures(**expected)


def test_devices_add_to_what_every_robot_has():
    proofed = design(part("lead-shield", 2), "water-proofing", "heat-proofing", "cold-proofing")
    figures = figures_of(proofed)
    assert (figures.hit_points, figures.load_lb) == (100, 100)
    assert (figures.mental_resistance, figures.radiation_resistance) == (18, 18)
    assert (figures.depth_ft, figures.coldest_f, figures.hottest_f) == (25, -45, 125)


@pytest.mark.parametrize(
    ("key", "upgrade", "cost", "expected"),
    [
        ("treads", "boost", (45, 10), {"speed_kph": 25, "carry_lb": 1_540}),
        ("anti-gravity", "boost", (30, 10), {"carry_lb": 940, "lift_yards": 1_500}),
        ("single-logic", "systems", (10, 30), {"dexterity": 10, "systems": 4}),
        ("single-logic", "dexterity", (10, 20), {"dexterity": 12, "systems": 2}),
        ("quills", "launcher", (30, 0), {"fired": 10}),
        ("sprayers", "shots", (50, 0), {"shots": 70}),
        ("slug-ejector", "slugs", (30, 0), {"slugs": 400}),
        ("radiation-beam", "intensity", (20, 0), {"intensity": 12, "rounds": 2}),
        ("physical-weapon", "strength", (5, 20), {"strength": 16}),
        ("force-field", "dice", (0, 25), {"dice": 7}),
        ("repulsion-beam", "dice", (0, 30), {"dice": 7}),
    ],
)
def test_two_steps_of_an_upgrade(key, upgrade, cost, expected):
    built = design(part(key, **{upgrade: 2}))
    assert (built.structure, built.power) == cost
    assert figures_of_part(built.fittings[0], built) == expected


def test_upgrades_are_paid_for_on_each_copy():
    blades = design(part("physical-weapon", 3, strength=1))
    assert (blades.structure, blades.power) == (15, 30)


def test_nothing_comes_of_a_count_or_an_upgrade_of_nought():
    assert design(part("anti-gravity", boost=0), part("box", 0)) == design("anti-gravity")


@pytest.mark.parametrize(
    ("beside", "rounds"), [("force-field", 2), ("physical-weapon", 3), ("radiation-beam", 3)]
)
def test_a_radiation_beam_fires_faster_as_the_only_structure_weapon(beside, rounds):
    built = design("radiation-beam", beside)
    assert describe(built.fittings[0], built) == f"Intensity 10, every {rounds} rounds"


def test_an_empty_design_needs_its_three_essentials():
    assert codes(Design()) == ["needs_propulsion", "needs_logic", "needs_armor"]


@pytest.mark.parametrize(
    ("extras", "expected"),
    [
        (["treads"], ["only_one"]),
        (["single-logic"], ["only_one"]),
        (["armor-1"], ["only_one"]),
        (["lights", "lights"], ["only_one"]),
        ([part("vision", 2)], ["only_one"]),
        (["vision", "heightened-vision", part("force-field", 2), part("quills", 2)], []),
        ([part("box", 4)], []),
        ([part("box", 4), "box"], ["too_many_boxes"]),
    ],
)
def test_how_many_of_a_part_can_be_fitted(extras, expected):
    assert codes(design(*BARE, *extras)) == expected


@pytest.mark.parametrize(("steps", "expected"), [(8, []), (9, ["dexterity_cap"])])
def test_dexterity_stops_at_18(steps, expected):
    built = design("treads", "armor-8", part("single-logic", dexterity=steps))
    assert (codes(built), figures_of(built).dexterity) == (expected, 18)


def test_the_budgets_are_house_rules():
    assert codes(RUNNER, HouseRules(robot_structure=114)) == ["over_structure"]
    assert codes(RUNNER, HouseRules(robot_power=99)) == ["over_power"]


def test_the_builder_says_what_a_part_would_put_over():
    assert [each.detail for each in put_over(RUNNER, fit(RUNNER, PARTS["smell"]), USUAL)] == [
        "5 over the 115 structure points.",
        "10 over the 100 power points.",
    ]


def test_a_part_is_not_blamed_for_what_was_wrong_before():
    heavy = fit(RUNNER, PARTS["tractor-beams"])
    assert put_over(heavy, fit(heavy, PARTS["armor-8"]), USUAL) == []
    assert put_over(Design(), design("box"), USUAL) == []


def test_a_new_propulsion_unit_replaces_the_old_and_keeps_its_boosts():
    slower = fit(RUNNER, PARTS["low-propulsion"])
    assert (slower.structure, figures_of(slower).speed_kph, codes(slower)) == (100, 100, [])


def test_another_copy_joins_those_that_have_no_upgrades():
    keen = part("physical-weapon", strength=1)
    blade = PARTS["physical-weapon"]
    assert fit(fit(design(keen), blade), blade) == design(keen, part("physical-weapon", 2))


@pytest.mark.parametrize(
    ("wrong", "attr", "words"),
    [
        ("visoin", "parts.1.part", "Did you mean vision?"),
        (part("box", boost=1), "parts.1.upgrades.boost", "It has none."),
        (part("triple-logic", boost=1), "parts.1.upgrades.boost", "systems and dexterity"),
    ],
)
def test_an_unknown_part_or_upgrade_is_named(wrong, attr, words):
    with pytest.raises(Invalid) as error:
        design("treads", wrong)
    assert error.value.attr == attr
    assert words in error.value.detail
