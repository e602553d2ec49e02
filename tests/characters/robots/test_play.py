import pytest

from tests.characters.robots.workshop import in_play
from tests.support.words import says


@pytest.fixture
def robot(table):
    return in_play(table)


def sheet(table, robot, by="gm"):
    return table.get(f"robots/{robot}/", by)


def faults(table, robot):
    return {each["system"]: each["rigged"] for each in sheet(table, robot)["faults"]}


def days(move):
    (follow_up,) = move["follow_ups"]
    return follow_up


def test_damage_puts_functions_down_in_the_players_order(table, robot):
    order = [each["key"] for each in sheet(table, robot)["functions"]][::-1]
    table.patch(f"robots/{robot}/", by="ann", order=order)
    hit = table.post("robot-damage/", character=robot, hit_points=20)
    assert hit["result"] == {"hit_points": 60, "down": ["triple-logic"], "destroyed": False}
    table.call("PATCH", f"robots/{robot}/", 409, {"order": order[::-1]}, by="ann")
    table.call("PATCH", f"robots/{robot}/", 400, {"order": order[1:]}, by="ann")


def test_every_kind_of_event_previews_nothing_into_being_and_voids_cleanly(table, robot):
    table.patch(f"robots/{robot}/", upkeep=None)
    move = table.clock(29)
    steps = [
        ("robot-upkeep/", {"stock": "power"}),
        ("robot-damage/", {"hit_points": 30}),
        ("robot-breakdowns/", {"where": "vision"}),
        ("jerry-rigs/", {"system": "vision"}),
        ("robot-repairs/", {"system": "hit-points"}),
        ("robot-restocks/", {"structure": 20, "power": 5}),
    ]
    history = []
    for path, body in steps:
        before = sheet(table, robot)
        table.preview(path, character=robot, **body)
        assert sheet(table, robot) == before
        history.append((table.new(path, character=robot, **body), before))
        assert sheet(table, robot) != before
    assert table.refusal(f"events/{move['id']}/void/", reason="No") == "has_dependents"
    assert table.refusal("robot-damage/", character=robot, hit_points=1, day=3) == "out_of_order"
    for event, before in reversed(history):
        table.void(event)
        assert sheet(table, robot) == before


def test_a_repair_says_what_it_takes_and_draws_on_the_spares(table, robot):
    table.post("robot-breakdowns/", character=robot, roll=70, power_roll=1, percent=100)
    done = table.post("robot-repairs/", character=robot, system="power-to-movement")
    assert done["result"] == {"minutes": 5 * 24 * 60, "points": 50, "stock": "power"}
    assert sheet(table, robot)["boxes"] == [{"structure": 100, "power": 50}]
    assert table.refusal("robot-repairs/", character=robot, system="trunk") == "not_broken"


def test_the_clock_pays_upkeep_and_a_void_gives_it_back(table, robot):
    table.patch(f"robots/{robot}/", by="ann", upkeep="power")
    assert table.clock(28)["follow_ups"] == []
    move = table.clock(43)
    assert days(move)["result"]["paid_on"] == [29, 36, 43]
    assert days(move)["details"] == ["3 weeks of upkeep took 15 power points."]
    now = sheet(table, robot)
    assert (now["boxes"][0]["power"], now["days_away"], now["next_upkeep"]) == (85, 43, 50)
    table.void(move["id"])
    assert sheet(table, robot)["boxes"][0]["power"] == 100


def test_the_clock_rolls_for_each_unpaid_day_and_the_gm_may_type_any_roll(table, robot):
    foreseen = days(table.preview("clock/", day=30))
    assert (foreseen["result"]["unpaid_days"], foreseen["result"]["breakdowns"]) == (2, [])
    rolled = table.get(f"events/{days(table.clock(30))['id']}/")
    assert sum(roll["purpose"].endswith("breakdown") for roll in rolled["rolls"]) == 2

    amend = f"events/{rolled['id']}/amend/"
    assert list(table.faults(amend, character=robot, rolls=[{"day": 28}])) == ["rolls.0.day"]
    rolls = [{"day": 29, "chance": 6}, {"day": 30, "chance": 5, "roll": 96, "percent": 12}]
    typed = table.post(amend, character=robot, rolls=rolls)
    assert typed["summary"] == "Whippet broke down: its logic"
    assert faults(table, robot) == {"logic": False}
    assert table.refusal("robot-days/", character=robot) == "follows_the_clock"


def test_amending_a_clock_move_keeps_the_dice_of_its_days(table, robot):
    move = table.clock(60)
    longer = table.post(f"events/{move['id']}/amend/", day=61)
    first, second = (table.get(f"events/{days(each)['id']}/")["rolls"] for each in (move, longer))
    assert len(first) >= 32
    assert second[: len(first)] == first


def test_a_retired_robot_risks_nothing(table, robot):
    table.post("fates/", character=robot, state="retired")
    assert table.clock(100)["follow_ups"] == []


def test_its_player_may_pay_a_late_week_and_nothing_else(table, robot):
    assert table.refusal("robot-upkeep/", by="ann", character=robot) == "not_due"
    table.clock(30)
    assert "character" in table.faults("robot-upkeep/", by="bob", character=robot)
    assert table.post("robot-upkeep/", by="ann", character=robot)["result"] == {"paid_through": 35}
    table.call("POST", "robot-restocks/", 403, {"character": robot, "structure": 5}, by="ann")


def test_a_jerry_rig_fails_when_the_clock_passes_its_day(table, robot):
    table.post("robot-breakdowns/", character=robot, roll=40)
    rig = table.post("jerry-rigs/", character=robot, system="trunk", roll=11)
    assert rig["result"] == {"roll": 11, "holds_until": 8}
    assert table.clock(8)["follow_ups"] == []
    assert days(table.clock(9))["details"] == ["Day 9: the jerry-rig on the trunk gave out."]
    assert faults(table, robot) == {"trunk": False}


def test_its_player_sees_the_same_whatever_the_jerry_rig_roll(table, robot):
    table.post("robot-breakdowns/", character=robot, roll=40)
    seen = []
    for roll in (1, 100):
        rig = table.new("jerry-rigs/", character=robot, system="trunk", roll=roll)
        told = table.get(f"events/{rig}/", by="ann")
        seen.append((told | {"id": "", "recorded_at": ""}, sheet(table, robot, by="ann")))
        for path in (f"robots/{robot}/", f"journal/{rig}/"):
            assert "holds" in table.page(path)
            assert not says(table.page(path, by="ann"), "holds")
        table.void(rig)
    assert seen[0] == seen[1]


def test_a_destroyed_robot_is_dead_and_its_successor_keeps_only_the_notes(table, robot):
    table.patch(f"characters/{robot}/", by="ann", notes="Knows the north road")
    table.award(robot, table.haven, 500)
    assert table.refusal("robot-successors/", character=robot, name="II") == "not_destroyed"
    blow = table.new("robot-damage/", character=robot, hit_points=80)
    assert table.get(f"characters/{robot}/", by="bob")["state"] == "dead"
    assert table.refusal("robot-repairs/", character=robot, system="hit-points") == "destroyed"

    heir = table.post("robot-successors/", character=robot, name="II")["result"]["character"]
    assert table.get(f"characters/{heir}/", by="ann")["notes"] == "Knows the north road"
    assert table.standing(heir, table.haven) is None
    assert (sheet(table, heir)["hit_points"], sheet(table, heir)["speed_kph"]) == (80, 176)
    assert table.refusal("robot-successors/", character=robot, name="III") == "has_successor"

    table.void(blow, dependents=True)
    states = {each["id"]: each["state"] for each in table.list("characters/")}
    assert states == {robot: "active", heir: "retired"}
    assert [each["id"] for each in table.list("robots/")] == [robot]


def test_the_successor_of_a_hidden_npc_is_a_hidden_npc(table, robot):
    table.patch(f"characters/{robot}/", player=None, npc=True, hidden=True)
    table.new("robot-damage/", character=robot, hit_points=80)

    heir = table.post("robot-successors/", character=robot, name="II")["result"]["character"]

    assert table.list("characters/", by="bob") == []
    assert table.get(f"characters/{heir}/")["npc"]


def test_an_amendment_cannot_make_a_robot_live_a_day_twice(table):
    first, second = in_play(table), in_play(table)
    table.clock(29)
    (days,) = table.list(f"events/?kind=robot_days&character={second}")
    amend = f"events/{days['id']}/amend/"
    assert list(table.faults(amend, character=first)) == ["character"]
    assert list(table.faults(amend, character=second, rolls=[{"day": 29}] * 2)) == ["rolls"]
