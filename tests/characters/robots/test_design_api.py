import pytest

from characters.robots import services
from tests.characters.robots.workshop import RUNNER, in_play, part
from tests.support.table import Table

CALCULATOR = "/api/v1/rules/robot-designs/"


def calculate(table, **body):
    return table.call("POST", CALCULATOR, 200, body, by="eve")


def test_the_calculator_needs_no_campaign_and_answers_for_any_design(table):
    got = calculate(table, parts=[part("anti-gravity", boost=1), part("lead-shield")])
    assert (got["speed_kph"], got["carry_lb"], got["load_lb"]) == (None, 920, 50)
    assert (got["structure_spent"], got["power_spent"], got["hit_points"]) == (50, 5, 90)
    assert got["fitted"][0]["figures"] == {"carry_lb": 920, "lift_yards": 1_500}
    assert [each["code"] for each in got["problems"]] == ["needs_logic", "needs_armor"]

    got = calculate(table, parts=RUNNER, structure_budget=120)
    over = {each["part"]: [p["code"] for p in each["problems"]] for each in got["offers"]}
    assert (over["lights"], over["smell"], over["box"]) == ([], ["over_power"], ["over_structure"])


def test_the_price_list_has_the_stock_designs_as_the_calculator_takes_them(table):
    listed = table.get("/api/v1/rules/robot-parts/")
    assert listed["parts"][0]["upgrades"]["boost"]["power"] == 5
    speeds = [
        calculate(table, parts=each["parts"])["speed_kph"] for each in listed["stock_designs"]
    ]
    assert speeds == [176, 100]


def test_a_malformed_design_is_a_400_that_names_the_field(table):
    for wrong, attr in [
        (part("wings"), "parts.0.part"),
        (part("box", -1), "parts.0.count"),
        (part("box", boost=1), "parts.0.upgrades.boost"),
        (part("treads", boost=-1), "parts.0.upgrades.boost"),
        (part("treads", turbo=1), "parts.0.upgrades.turbo"),
    ]:
        assert list(table.faults(CALCULATOR, parts=[wrong])) == [attr]
        assert list(table.faults("robot-designs/", name="Rex", parts=[wrong])) == [attr]
    assert "at most 100" in str(table.faults(CALCULATOR, parts=[part("box")] * 101))


def test_an_unfinished_design_is_kept_and_cannot_be_played(table):
    draft = table.new("robot-designs/", by="ann", name="Whippet", parts=RUNNER[:-1])
    assert table.refusal("robot-acceptances/", design=draft) == "needs_armor"
    assert table.list("characters/") == []

    assert table.patch(f"robot-designs/{draft}/", by="ann", parts=RUNNER)["player"] == "ann"
    table.call("POST", "robot-acceptances/", 403, {"design": draft}, by="ann")
    table.preview("robot-acceptances/", design=draft)
    assert table.list("characters/") == []
    table.post("robot-acceptances/", design=draft)
    (made,) = table.list("characters/", by="bob")
    assert (made["name"], made["kind"], made["player"]) == ("Whippet", "robot", "ann")


@pytest.mark.django_db
def test_acceptance_goes_by_the_campaigns_budgets():
    table = Table(robot_power=90)
    draft = table.new("robot-designs/", name="Whippet", parts=RUNNER)
    assert table.refusal("robot-acceptances/", design=draft) == "over_power"


def test_a_design_and_its_sheet_are_hidden_from_other_players(table):
    robot = in_play(table)
    table.post("robot-damage/", character=robot, hit_points=40)
    (draft,) = table.list("robot-designs/", by="ann")
    for path in ("robot-designs/", "robots/", "events/"):
        assert table.list(path, by="ann")
        assert table.list(path, by="bob") == []
    for path in (f"robot-designs/{draft['id']}/", f"robots/{robot}/"):
        table.call("GET", path, 404, by="bob")
        table.call("PATCH", path, 404, by="bob")
        assert table.browser("bob").get(table.url(path)).status_code == 404
    assert "box down" in table.page(f"characters/{robot}/", by="ann")
    assert "box down" not in table.page(f"characters/{robot}/", by="bob")


def test_only_the_gm_gives_a_design_to_someone_else(table):
    table.call("POST", "robot-designs/", 403, {"name": "Gift", "player": "bob"}, by="ann")
    table.new("robot-designs/", name="Gift", player="bob")
    assert [each["name"] for each in table.list("robot-designs/", by="bob")] == ["Gift"]


def test_a_player_keeps_only_so_many_designs(table, monkeypatch):
    monkeypatch.setattr(services, "MOST_DESIGNS", 1)
    draft = table.new("robot-designs/", by="ann", name="One")
    assert table.refusal("robot-designs/", by="ann", name="Two") == "too_many_designs"
    table.call("DELETE", f"robot-designs/{draft}/", 204, by="ann")
    table.new("robot-designs/", by="ann", name="Two")


def test_an_accepted_design_stays_and_editing_it_leaves_the_robot_alone(table):
    robot = in_play(table)
    path = f"robot-designs/{table.list('robot-designs/')[0]['id']}/"
    assert table.call("DELETE", path, 409, by="ann")["errors"][0]["code"] == "in_use"
    table.patch(path, by="ann", parts=[part("treads")])
    assert table.get(f"robots/{robot}/")["speed_kph"] == 176


def test_a_second_robot_draws_a_warning(table):
    draft = table.new("robot-designs/", name="Whippet", parts=RUNNER)
    assert table.post("robot-acceptances/", design=draft)["warnings"] == []
    (warning,) = table.post("robot-acceptances/", design=draft, name="Spare")["warnings"]
    assert "this one has Whippet" in warning["detail"]


def test_a_design_can_go_to_a_robot_that_is_already_in_the_party(table):
    draft, old = table.new("robot-designs/", name="W", parts=RUNNER), table.adult(kind="robot")
    assert "character" in table.faults("robot-acceptances/", design=draft, character=table.adult())
    accepted = table.new("robot-acceptances/", design=draft, character=old)
    assert table.refusal("robot-acceptances/", design=draft, character=old) == "already_built"
    table.void(accepted)
    assert (table.list("robots/"), table.get(f"characters/{old}/")["state"]) == ([], "active")


def test_a_void_acceptance_retires_its_character_until_it_is_accepted_again(table):
    draft = table.new("robot-designs/", name="Whippet", parts=RUNNER)
    table.void(table.new("robot-acceptances/", design=draft))
    assert [each["state"] for each in table.list("characters/")] == ["retired"]
    again = table.new("robot-acceptances/", design=draft)
    table.post(f"events/{again}/amend/", design=draft, name="Lurcher")
    assert [(c["name"], c["state"]) for c in table.list("characters/")] == [("Lurcher", "active")]
