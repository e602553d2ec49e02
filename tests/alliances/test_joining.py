"""Joining, ejection and transfer, and the history that they leave."""

import pytest
from django.utils.html import strip_tags

from tests.support.table import foes


@pytest.fixture
def hero(table):
    return table.adult(table.haven, rank=3, name="Ione", player="ann")


def attempt(table, character, key="seekers", **fields):
    return {"character": character, "alliance": table.alliance[key], **fields}


def join(table, character, key="seekers", roll=1, **fields):
    return table.post("join-attempts/", **attempt(table, character, key, roll=roll, **fields))


def refusal(table, character, key="seekers", **fields):
    return table.refusal("join-attempts/", **attempt(table, character, key, **fields))


def home(table, character, by="gm"):
    return table.get(f"characters/{character}/", by)["community"]


def prospect(table, character, key, by="ann"):
    rows = table.list(f"characters/{character}/prospects/", by)
    return next(row for row in rows if row["alliance"] == table.alliance[key])


def test_a_new_member_keeps_old_standings_and_starts_from_what_they_had_earned(table, hero):
    seekers = table.alliance["seekers"]
    table.award(hero, seekers, 3_100)
    assert join(table, hero, roll=70)["result"] == {"accepted": True, "roll": 70, "chance": 70}
    assert home(table, hero) == seekers
    assert table.standing(hero, seekers) == (2, "100.00")
    assert table.standing(hero, table.haven) == (3, "0.00")


def test_a_failed_attempt_is_spent_and_a_refused_one_is_not(table, hero):
    assert join(table, hero, roll=71)["result"]["accepted"] is False
    assert home(table, hero) == table.haven
    table.clock(30)
    assert refusal(table, hero) == "no_attempts_left"
    assert refusal(table, hero, "healers") == "too_soon"
    table.clock(31)
    assert join(table, hero)["result"]["accepted"] is True


def test_the_server_rolls_and_keeps_its_roll_but_a_preview_rolls_nothing(table, hero):
    preview = table.preview("join-attempts/", **attempt(table, hero))
    assert preview["result"] == {"accepted": None, "roll": None, "chance": 70}
    event = table.post("join-attempts/", **attempt(table, hero))
    roll = event["result"]["roll"]
    assert event["result"]["accepted"] == (roll <= 70)
    amended = table.post(f"events/{event['id']}/amend/", **attempt(table, hero, chance=100))
    assert amended["result"] == {"accepted": True, "roll": roll, "chance": 100}


def test_an_attempt_with_no_chance_is_warned_of(table, hero):
    preview = table.preview("join-attempts/", **attempt(table, hero, "iron-society"))
    assert [warning["code"] for warning in preview["warnings"]] == ["no_chance"]


def test_a_void_gives_back_the_attempt_and_the_old_home(table, hero):
    table.void(join(table, hero)["id"])
    assert home(table, hero) == table.haven
    assert join(table, hero, "healers")["result"]["accepted"] is True


def test_only_the_last_of_a_membership_chain_moves(table, hero):
    table.clock(10)
    failed = join(table, hero, roll=99)
    assert refusal(table, hero, day=5) == "out_of_order"
    table.post("ejections/", character=hero)
    assert table.refusal(f"events/{failed['id']}/void/", reason="A slip") == "has_dependents"


def test_someone_born_into_an_alliance_is_sworn_even_after_ejection(table):
    healer = table.adult(table.alliance["healers"], rank=5)
    table.post("ejections/", character=healer, reason="Fought")
    assert home(table, healer) is None
    assert table.standing(healer, table.alliance["healers"]) == (5, "0.00")
    assert refusal(table, healer) == "already_sworn"
    assert table.refusal("ejections/", character=healer) == "not_a_member"


def test_a_transfer_skips_every_check_but_a_closed_door(table):
    child = table.new("characters/", name="Pike", kind="robot", community=table.haven)
    move = {"character": child, "reason": "Haven burned"}
    closed = table.alliance["the-created"]
    assert table.refusal("transfers/", **move, community=closed) == "closed_to_players"
    assert "secret" in table.faults("transfers/", **move, community=table.haven, secret=True)
    table.post("transfers/", **move, community=table.alliance["seekers"])
    assert home(table, child) == table.alliance["seekers"]


def test_perks_follow_the_membership_on_the_deeds_day(table, hero):
    seekers = table.alliance["seekers"]
    table.clock(10)
    join(table, hero)
    fight = {"participants": [hero], "communities": [seekers], "foes": [foes(1, 10, kind="robot")]}
    table.post("combats/", **fight, day=9)
    assert table.standing(hero, seekers) == (1, "100.00")
    table.post("combats/", **fight)
    assert table.standing(hero, seekers) == (1, "400.00")


def test_a_recruiter_is_paid_on_acceptance_and_unpaid_by_its_void(table, hero):
    seekers = table.alliance["seekers"]
    recruiter = table.adult(seekers)
    table.void(join(table, hero, roll=71, recruiter=recruiter)["id"])
    assert table.list("events/?kind=recruitment") == []
    event = join(table, hero, recruiter=recruiter)
    assert table.standing(recruiter, seekers) == (1, "300.00")
    table.void(event["id"])
    assert table.standing(recruiter, seekers) == (1, "0.00")


def test_a_recruiter_must_be_a_member(table, hero):
    outsider = table.adult(table.alliance["ranks-of-the-fit"])
    assert "recruiter" in table.faults("join-attempts/", **attempt(table, hero, recruiter=outsider))


def test_a_player_sees_their_chances_and_from_what_day_or_rank(table, hero):
    assert prospect(table, hero, "seekers")["chance"] == 70
    assert prospect(table, hero, "seekers")["refusal"] is None
    odds = strip_tags(table.page(f"characters/{hero}/membership/", "ann")).split()
    assert "You may try today Knights of Genetic Purity75%" in " ".join(odds)
    join(table, hero, roll=99)
    again, elsewhere = (prospect(table, hero, key)["refusal"] for key in ("seekers", "healers"))
    assert (again["from_day"], again["from_rank"], elsewhere["from_day"]) == (31, 4, 91)
    assert "from day 31, or at Rank 4" in table.page(f"characters/{hero}/membership/", "ann")
    assert "from day 91" in table.page(f"characters/{hero}/prospects/", "ann")
    assert table.send("GET", f"characters/{hero}/prospects/", by="bob").status_code == 404


def test_a_player_sees_what_their_past_deeds_would_have_been_worth(table, hero):
    other = table.adult(table.haven)
    raiders = [foes(2, 10, kind="humanoid")]
    table.post("combats/", participants=[hero, other], foes=raiders)
    table.post("combats/", participants=[hero, other], fallen=[hero], foes=raiders)
    table.void(table.new("combats/", participants=[hero], foes=raiders))
    table.post("negotiations/", participants=[hero], foes=[{"hit_points": 3, "kind": "humanoid"}])
    table.post("awards/", type="mission", characters=[hero], points=40, reason="An errand")
    table.post("radiation-checks/", character=hero)
    table.post("recruitments/", recruiter=hero, recruit_rank=2)
    worth = {
        "archivists": "140.00",
        "healers": "40.00",
        "knights-of-genetic-purity": "190.00",
        "brotherhood-of-thought": "370.00",
        "radioactivists": "165.00",
    }
    assert {key: prospect(table, hero, key)["past_deeds"] for key in worth} == worth


def test_past_treatments_are_worth_something_to_healers_alone(table):
    ash = table.adult(table.alliance["healers"], player="ann")
    table.post("treatments/", healer=ash, patients=[{"name": "Pike", "hit_points": 7}])
    assert prospect(table, ash, "healers")["past_deeds_by_kind"] == {"treatments": "7.00"}
    assert prospect(table, ash, "seekers")["past_deeds"] == "0.00"


def test_the_history_lists_each_membership_from_its_day(table, hero):
    join(table, hero, roll=99)
    table.clock(31)
    join(table, hero)
    table.clock(50)
    table.post("ejections/", character=hero)
    periods = table.list(f"characters/{hero}/memberships/", "bob")
    assert [(each["from_day"], each["community"]) for each in periods] == [
        (None, table.haven),
        (31, table.alliance["seekers"]),
        (50, None),
    ]
    assert "A wanderer, with no community" in table.page(f"characters/{hero}/membership/", "bob")


def test_a_player_may_ask_to_try_but_not_name_the_roll(table, hero):
    path, asked = "requests/join-attempts/", attempt(table, hero, secret=True)
    assert list(table.faults(path, by="ann", **asked, roll=1)) == ["roll"]
    assert table.send("POST", path, asked, by="bob").status_code == 403
    request = table.new(path, by="ann", **asked)
    assert table.send("POST", f"requests/{request}/approve/", {"roll": 70}).status_code < 300
    assert home(table, hero, "ann") == table.alliance["seekers"]
    assert home(table, hero, "bob") == table.haven
