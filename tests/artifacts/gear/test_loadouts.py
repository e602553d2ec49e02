import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.words import says

CALCULATOR = "/api/v1/rules/loadouts/"


def loadout(table, character, by="gm"):
    return table.get(f"characters/{character}/loadout/", by)


def tools(table, character):
    return loadout(table, character)["categories"]["tools"]


def wear(category):
    return [(item["name"], item["quantity"], item["wear"]) for item in category["items"]]


def rows(**ratings):
    return [{"name": name, "rating": rating} for name, rating in ratings.items()]


def test_julian_sees_that_his_tools_wear_and_what_would_mend_it(table, julian, kits):
    seen = loadout(table, julian, by="ann")
    assert (seen["gear_points"], seen["credits"], seen["problems"]) == (23, 100, [])
    his = seen["categories"]["tools"]
    assert [his[key] for key in ("load", "capacity", "wears")] == [32, 30, True]
    assert his["stow_to_mend"] == {kits: 1}
    assert "To mend it, stow 1 × Kit." in table.page(f"characters/{julian}/loadout/", by="ann")


def test_stowing_one_kit_mends_it_and_readying_it_does_not(table, julian, kits):
    kit = table.post("stowings/", by="ann", artifact=kits, quantity=1)["result"]["artifact"]
    assert table.clock(5)["follow_ups"] == []
    assert table.refusal("stowings/", artifact=kit) == "already_stowed"
    assert tools(table, julian)["load"] == 28
    table.post("stowings/", by="ann", artifact=kit, stowed=False)
    assert tools(table, julian)["load"] == 32


@pytest.mark.parametrize("days", [[31], range(2, 32)])
def test_30_days_at_once_wear_like_30_single_days(table, julian, kits, days):
    for day in days:
        table.clock(day)
    assert wear(tools(table, julian)) == [("Lathe", 1, 30), ("Kit", 5, 30), ("Lamp", 3, 30)]


def test_voiding_a_clock_move_takes_its_wear_back(table, julian, kits):
    table.clock(3)
    table.void(table.clock(10)["id"])
    assert wear(tools(table, julian))[0] == ("Lathe", 1, 2)


def test_the_gm_removes_wear(table, julian, kits):
    table.clock(5)
    assert table.post("wear-removals/", artifact=kits, wear=3)["result"] == {"wear": 1}
    assert table.refusal("wear-removals/", artifact=kits, wear=2) == "not_worn"
    table.call("POST", "wear-removals/", 403, {"artifact": kits}, by="ann")
    assert table.post("wear-removals/", artifact=kits)["result"] == {"wear": 0}


def test_wear_goes_with_an_item_that_is_handed_over(table, julian, kits):
    table.clock(5)
    table.post("hand-overs/", artifact=kits, to=None, quantity=2)
    assert wear(table.get("gear/")["categories"]["tools"]) == [("Kit", 2, 4)]


def test_the_pool_keeps_the_partys_gear_while_its_givers_are_in_play(table, julian):
    given = [{"name": "vehicles", "rating": 5, "pooled": 3}]
    table.post("gear-ratings/", by="ann", character=julian, ratings=given)
    table.new("artifacts/", name="Buggy", category="Vehicles", caliber="V")
    table.clock(2)
    table.post("fates/", character=julian, state="retired")
    table.clock(4)
    assert loadout(table, julian)["categories"]["vehicles"]["capacity"] == 20
    assert wear(table.get("gear/")["categories"]["vehicles"]) == [("Buggy", 1, 2)]


def test_an_unknown_artifact_shows_no_category_and_counts_against_nobody(table, julian):
    figures = {"category": "weapons", "caliber": 9, "identified": False, "appearance": "a tube"}
    tube = table.new("artifacts/", catalog="laser-rifle", holder=julian, **figures)
    assert loadout(table, julian, by="ann")["categories"]["weapons"]["items"] == []
    assert table.refusal("stowings/", by="ann", artifact=tube) == "not_gear"
    page = table.page(f"characters/{julian}/loadout/", by="ann")
    assert ("a tube" in page, "Laser rifle" in page) == (True, False)


def test_a_spread_that_breaks_a_rule_is_refused(table, julian):
    def refusal(**ratings):
        return table.refusal("gear-ratings/", character=julian, ratings=rows(**ratings))

    assert refusal(weapons=10, armor=10, tools=4) == "over_budget"
    assert refusal(weapons=11) == "over_cap"
    for bad in (rows(tools=1, armour=1), rows(tools=1) * 2):
        assert list(table.faults("gear-ratings/", character=julian, ratings=bad)) == [
            "ratings.1.name"
        ]


def test_an_ability_adds_a_category_and_losing_it_frees_its_points(table, julian):
    ability = {"cap": 12, "extra_categories": ["War Dogs"]}
    table.post("gear-budgets/", character=julian, budget_points=12, **ability)
    table.post("gear-ratings/", character=julian, ratings=rows(war_dogs=12, tools=11))
    assert loadout(table, julian)["categories"]["war_dogs"]["capacity"] == 120
    lost = table.post("gear-budgets/", character=julian, budget_points=12)
    assert "the cap is 10" in lost["warnings"][0]["detail"]
    assert loadout(table, julian)["ratings"] == {"tools": 11}


def test_players_run_only_their_own_gear(table, julian, kits):
    item = {"name": "Axe", "category": "weapons", "caliber": 2}
    for by, path, body in [
        ("bob", "gear-ratings/", {"character": julian, "ratings": rows(tools=1)}),
        ("bob", "equippings/", {"character": julian, "items": [item]}),
        ("bob", "stowings/", {"artifact": kits}),
        ("bob", "spendings/", {"character": julian, "what": "Beer", "credits": 1}),
        ("ann", "gear-budgets/", {"character": julian, "budget_points": 99}),
        ("ann", "session-starts/", {}),
    ]:
        table.call("POST", path, 403, body, by=by)


def test_the_small_traffic_stays_out_of_the_journals_default_view(table, kits):
    assert "took on new gear" not in table.page("journal/")
    assert "took on new gear" in table.page("journal/?minor=true")


def test_switched_off_it_leaves_no_trace_and_loses_nothing(table, julian, kits):
    table.patch("", house_rules={"gear_points": False})
    table.clock(9)
    for path in (
        "",
        "rules/",
        "journal/?minor=true",
        f"characters/{julian}/",
        f"artifacts/{kits}/",
    ):
        page = table.page(path).replace("Gear Points: was on; now off", "")  # the change itself
        assert not [word for word in ("Gear", "Loadout", "Caliber") if says(page, word)]
    table.call("GET", "gear/", 404)
    assert table.refusal("stowings/", artifact=kits) == "module_off"
    table.patch("", house_rules={"gear_points": True})
    assert (tools(table, julian)["load"], wear(tools(table, julian))[0]) == (32, ("Lathe", 1, 0))


def test_the_gear_page_takes_no_more_queries_for_a_larger_party(table, kits):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            table.page("gear/")
        return len(captured)

    table.page("gear/")
    before = queries()
    for _ in range(3):
        table.new("artifacts/", name="Axe", category="weapons", caliber=2, holder=table.adult())
    assert queries() == before


def test_the_calculator_answers_a_broken_loadout_with_its_problems(table):
    items = [
        {"category": "vehicles", "caliber": "IV"},
        {"category": "animals", "caliber": 2, "quantity": 3},
        {"category": "animals", "caliber": "X", "stowed": True},
    ]
    body = {"budget_points": 0, "charisma": 9, "special": 1, "items": items}
    body |= {"ratings": {"vehicles": 5, "Animals": 1, "armor": 11}, "pooled": {"vehicles": 3}}
    got = table.call("POST", CALCULATOR, 200, body)
    assert [problem["code"] for problem in got["problems"]] == ["over_budget", "over_cap"]
    assert (got["gear_points"], got["categories"]["vehicles"]["capacity"]) == (10, 20)
    assert got["categories"]["animals"] == {
        "load": 12,
        "capacity": 10,
        "wears": True,
        "stow_to_mend": {"1": 1},
    }


@pytest.mark.parametrize(
    ("fault", "attr"),
    [
        ({"ratings": {"armor": -1}}, "ratings.armor"),
        ({"ratings": {"armor": 1, "Armor": 2}}, "ratings"),
        ({"ratings": ["armor"]}, "ratings"),
        ({"items": [{"category": "tools", "caliber": "IIII"}]}, "items.0.caliber"),
        ({"items": [{"category": "lifestyle", "caliber": 1}]}, "items.0.category"),
    ],
)
def test_the_calculator_names_the_field_at_fault(table, fault, attr):
    assert list(table.faults(CALCULATOR, budget_points=1, charisma=10, **fault)) == [attr]


def test_a_category_is_chosen_and_a_new_one_comes_from_a_budget(table, julian):
    def adding(category):
        return {"character": julian, "items": [{"name": "Rex", "category": category, "caliber": 1}]}

    table.post("equippings/", **adding("weapon"))
    assert loadout(table, julian)["categories"]["weapons"]["load"] == 1
    assert "weapons, armor" in table.faults("equippings/", **adding("animals"))["items.0.category"]
    table.post("gear-budgets/", character=julian, budget_points=12, extra_categories=["Animals"])
    assert '<option value="animals">Animals<' in table.page("record/equippings/", by="ann")
    table.post("equippings/", **adding("animals"))


def test_one_characters_budget_page_cannot_save_to_another(table, julian):
    boro, path = table.adult(name="Boro"), f"characters/{julian}/budget/"
    assert not says(table.page(path), "Boro")
    table.submit(path, {"character": boro, "budget_points": 30})
    assert [loadout(table, each)["budget_points"] for each in (julian, boro)] == [30, 0]


def test_the_artifact_form_offers_the_campaigns_categories_and_keeps_the_present_one(table):
    table.post("gear-budgets/", character=table.adult(), budget_points=1, extra_categories=["pets"])
    form = table.page("artifacts/new/")
    assert '<select id="id-category"' in form
    assert '<option value="weapons">' in form
    assert '<option value="pets">' in form
    axe = table.new("artifacts/", name="Axe", category="Weapon", caliber=2)
    form = table.page(f"artifacts/{axe}/edit/")
    assert '<option value="Weapon" selected>Weapons<' in form
    assert '<option value="weapons">' not in form
