import pytest

from tests.support.table import Table, foes


def test_a_new_ladder_replays_every_ledger_after_a_preview(table):
    hero = table.adult(table.haven)
    table.award(hero, table.haven, 2_500)
    rules = {"rank_costs": [1_000]}
    [change] = table.preview("house-rule-changes/", house_rules=rules)["changes"]
    assert change["after"] == {"rank": 3, "points": "500.00"}
    assert table.standing(hero, table.haven) == (1, "2500.00")

    table.patch("", house_rules=rules)
    assert table.standing(hero, table.haven) == (3, "500.00")
    [noted] = table.list("events/?kind=house_rules", by="ann")
    table.void(noted["id"])
    assert table.standing(hero, table.haven) == (1, "2500.00")


def test_a_patch_merges_and_other_rules_apply_only_afterwards(db):
    table = Table(rounding="whole")
    hero = table.adult(table.haven)
    table.post("combats/", participants=[hero], foes=[foes(1, 10)])
    rules = table.patch("", house_rules={"points_per_hit_point": 1})["house_rules"]
    assert (rules["rounding"], rules["points_per_hit_point"]) == ("whole", 1)
    table.post("combats/", participants=[hero], foes=[foes(1, 10)])
    assert table.standing(hero, table.haven) == (1, "110.00")


@pytest.mark.parametrize(
    "rules",
    [
        {"rank_costs": []},
        {"rank_costs": [10, 9]},
        {"rank_costs": [0]},
        {"rounding": "up"},
        {"luck": 1},
    ],
)
def test_rules_that_make_no_sense_are_named(table, rules):
    [error] = table.call("PATCH", "", 400, {"house_rules": rules})["errors"]
    assert error["attr"].startswith(f"house_rules.{next(iter(rules))}")


def test_the_rules_page_states_them_as_the_campaign_plays_them(table):
    assert "divided by the survivors" in table.page("rules/", by="ann")
    form = {"house_rules.rank_costs": "1,000, 2,500", "house_rules.combat_divisor": "starters"}
    assert table.submit("house-rules/", form).status_code == 302
    page = table.page("rules/", by="ann")
    assert "divided by all who began the fight" in page
    assert "2,500 each" in page
