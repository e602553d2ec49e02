"""Announcing the deeds so far, while the adventure stays open."""

import pytest


@pytest.fixture
def rex(table):
    return table.adult(table.haven)


@pytest.fixture
def trip(table):
    return table.new("adventures/", name="The marsh", patron=table.haven)


def test_the_deeds_so_far_are_paid_and_a_mission_stays_promised(table, rex, trip):
    table.award(rex, table.haven, 3_100, adventure=trip)
    table.award(rex, table.haven, 50, adventure=trip, type="mission")
    assert table.submit(f"adventures/{trip}/announce/", {"adventure": trip}).status_code == 302
    assert table.standing(rex, table.haven, by="ann") == (2, "100.00")
    assert not table.get(f"adventures/{trip}/")["closed"]
    assert len(table.list("missions/", by="ann")) == 1
    assert "New ranks" in table.page(f"adventures/{trip}/", by="ann")
    [warning] = table.preview("announcements/", adventure=trip)["warnings"]
    assert warning["code"] == "nothing_to_announce"

    table.clock(9)
    table.award(rex, table.haven, 7, adventure=trip)
    table.post(f"adventures/{trip}/close/")
    assert table.standing(rex, table.haven) == (2, "157.00")
    recap = table.get(f"adventures/{trip}/recap/")["markdown"]
    assert "Rex is Rank 2 with Haven" in recap
    assert "Rex: +3,157 with Haven" in recap


def test_an_announced_deed_stays_announced_when_it_is_amended(table, rex, trip):
    deed = table.award(rex, table.haven, 100, adventure=trip)
    table.post("announcements/", adventure=trip)
    more = {"type": "special", "characters": [rex], "points": 300, "reason": "More"}
    assert table.post(f"events/{deed}/amend/", **more)["state"] == "posted"
    assert table.standing(rex, table.haven, by="ann") == (1, "300.00")


def test_announcements_are_undone_last_first(table, rex, trip):
    first = table.award(rex, table.haven, 100, adventure=trip)
    announced = table.new("announcements/", adventure=trip)
    table.award(rex, table.haven, 20, adventure=trip)
    closed = table.new(f"adventures/{trip}/close/")
    assert table.refusal(f"events/{announced}/void/", reason="A slip") == "has_dependents"
    table.void(closed)
    assert table.standing(rex, table.haven) == (1, "100.00")
    again = table.new(f"events/{announced}/amend/", gm_note="The first night")
    assert table.standing(rex, table.haven) == (1, "100.00")
    table.void(again)
    assert table.standing(rex, table.haven) == (1, "0.00")
    assert table.get(f"events/{first}/")["state"] == "draft"


def test_a_death_is_in_the_recap_and_an_amendment_keeps_it_there(table, rex, trip):
    death = table.new("fates/", adventure=trip, character=rex, state="retired")
    table.post(f"events/{death}/amend/", character=rex, state="dead")
    table.post(f"adventures/{trip}/close/")
    recap = table.get(f"adventures/{trip}/recap/")["markdown"]
    assert "## Deaths and farewells\n\n- Day 1: Rex died" in recap


def corrected(table, character):
    return [
        [(each["before"], each["after"]) for each in told["differences"]]
        for told in table.list(f"characters/{character}/corrections/", by="ann")
    ]


def test_deeds_that_are_announced_again_are_no_loss_to_their_player(table, trip):
    rex = table.adult(table.haven, player="ann")
    table.award(rex, table.haven, 300, adventure=trip)
    table.void(table.new("announcements/", adventure=trip))
    assert corrected(table, rex) == [[("300.00", "0.00")]]
    so_far = table.new("announcements/", adventure=trip)
    assert corrected(table, rex) == []

    table.award(rex, table.haven, 50, adventure=trip, type="mission")
    table.post(f"adventures/{trip}/close/")
    table.void(so_far, dependents=True)
    assert corrected(table, rex) == [[("350.00", "0.00")]]
    table.post("announcements/", adventure=trip)
    table.post(f"adventures/{trip}/close/")
    assert corrected(table, rex) == []


def test_an_amendment_does_not_rewrite_a_close_that_was_void_already(table, trip):
    rex = table.adult(table.haven, player="ann")
    deed = table.award(rex, table.haven, 300, adventure=trip)
    first = table.new(f"adventures/{trip}/close/")
    table.void(first)
    second = table.new(f"adventures/{trip}/close/")
    more = {"type": "special", "characters": [rex], "points": 330, "reason": "More"}
    table.post(f"events/{deed}/amend/", **more)
    assert [line["points"] for line in table.get(f"events/{first}/")["lines"]] == ["300.00"]
    assert {change for told in corrected(table, rex) for change in told} == {("300.00", "330.00")}
    reasons = [line["void_reason"] for line in table.list(f"characters/{rex}/ledger/")]
    assert reasons == ["", "Amended", "A slip"]

    table.void(second)
    assert corrected(table, rex)[0] == [("330.00", "0.00")]
    assert [("300.00", "0.00")] not in corrected(table, rex)
