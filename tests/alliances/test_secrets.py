"""Secret members: what their own player sees, and what an unmasking opens to the rest."""

import pytest

from tests.support.table import foes


@pytest.fixture
def seekers(table):
    return table.alliance["seekers"]


@pytest.fixture
def spy(table, seekers):
    spy = table.adult(table.haven, rank=3, name="Ione", player="ann")
    table.post("join-attempts/", character=spy, alliance=seekers, roll=1, secret=True)
    return spy


def kinds(table, by):
    return [event["kind"] for event in table.list("events/", by)]


def history(table, character, by):
    periods = table.list(f"characters/{character}/memberships/", by)
    return [(each["community"], each["secret"], each["cover"]) for each in periods]


def test_the_cover_goes_on_hearing_of_deeds_and_no_perk_shows_there(table, spy, seekers):
    table.patch("", house_rules={"perk_scope": "everywhere"})
    table.post("combats/", participants=[spy], foes=[foes(1, 10, kind="robot")])
    assert table.standing(spy, table.haven, "bob") == (3, "100.00")
    assert table.standing(spy, seekers, "ann") == (1, "300.00")
    assert table.standing(spy, seekers, "bob") is None


def test_unmasking_opens_the_history_but_not_the_attempt(table, spy, seekers):
    table.post("recruitments/", recruiter=spy, recruit_rank=2)
    assert history(table, spy, "bob") == [(table.haven, False, None)]
    unmasking = table.new("unmaskings/", character=spy)
    assert kinds(table, "bob") == ["unmasking", "recruitment", "opening_balance"]
    assert table.standing(spy, seekers, "bob") == (1, "200.00")
    assert (
        history(table, spy, "bob")
        == history(table, spy, "ann")
        == [
            (table.haven, False, None),
            (seekers, True, table.haven),
            (seekers, False, None),
        ]
    )
    assert table.refusal("unmaskings/", character=spy) == "not_secret"
    table.void(unmasking)
    assert kinds(table, "bob") == ["opening_balance"]


def test_ejected_a_secret_member_is_simply_a_member_of_their_cover(table, spy):
    table.post("ejections/", character=spy, reason="Kept a radio")
    character = table.get(f"characters/{spy}/", "ann")
    assert (character["community"], character["secret"]) == (table.haven, False)
    assert "ejection" in kinds(table, "ann")
    assert kinds(table, "bob") == ["opening_balance"]


def test_going_back_in_secret_is_hidden_from_those_who_knew_them_as_a_member(table, seekers):
    exile = table.adult(seekers, player="ann")
    table.post("ejections/", character=exile)
    table.post("transfers/", character=exile, community=seekers, secret=True, reason="A ruse")
    assert kinds(table, "bob") == ["ejection"]
    assert history(table, exile, "bob") == [(seekers, False, None), (None, False, None)]


def test_an_open_recruiter_does_not_give_away_a_secret_recruit(table, seekers):
    recruiter, recruit = table.adult(seekers), table.adult(table.haven, rank=3, name="Ione")
    fields = {"alliance": seekers, "roll": 1, "secret": True, "recruiter": recruiter}
    table.post("join-attempts/", character=recruit, **fields)
    seen = table.list("events/?kind=recruitment", "bob")
    assert seen[0]["summary"] == "Rex recruited someone"
    assert recruit not in str(seen)
    table.post("unmaskings/", character=recruit)
    assert table.list("events/?kind=recruitment", "bob")[0]["summary"] == "Rex recruited Ione"


def test_a_hidden_alliance_is_left_out_of_other_alliances_perks(table, spy, seekers):
    created = table.alliance["the-created"]
    table.patch(f"communities/{created}/", hidden=True)
    assert created in str(table.get(f"alliances/{seekers}/"))
    for path in ("alliances/", f"characters/{spy}/prospects/"):
        assert created not in str(table.get(path, "ann"))
        assert "The Created" not in table.page(path, "ann")
    assert table.send("GET", f"alliances/{created}/", by="ann").status_code == 404
