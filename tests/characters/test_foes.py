"""Foes' hit points: one number, one for each, or dice."""

import pytest

from tests.support.table import foes


@pytest.fixture
def rex(table):
    return table.adult(table.haven)


def worth(event):
    return event["lines"][0]["points"]


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ({"count": 3, "hit_points": 20}, "600.00"),
        ({"count": 3, "hit_points": [22, 19, 25]}, "660.00"),
        ({"hit_points": "22, 19, 25"}, "660.00"),
        ({"hit_points": "22,19,25"}, "660.00"),
        ({"hit_points": "22 19; 25,"}, "660.00"),
        ({"hit_points": "1,200"}, "12000.00"),
        ({"count": 3, "hit_points": "1,200"}, "36000.00"),
        ({"count": 2, "hit_points": "1,000"}, "20000.00"),
        ({"count": 2, "hit_points": "1, 200"}, "2010.00"),
        ({"count": 2, "hit_points": "6D6"}, "420.00"),  # a preview takes the average
        ({"hit_points": "2d8 + 3"}, "120.00"),
    ],
)
def test_hit_points_are_read_as_they_are_typed(table, rex, row, points):
    assert worth(table.preview("combats/", participants=[rex], foes=[row])) == points


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ({"count": 2, "hit_points": "1,200"}, "Type 1200 or 1, 200."),
        ({"hit_points": "95,110"}, "Type 95110 or 95, 110."),
        ({"count": 4, "hit_points": [22, 19, 25]}, "3 numbers"),
        ({"hit_points": [22, 0]}, "at least 1"),
        ({"hit_points": "1,000,000"}, "at most"),
        ({"hit_points": []}, "Type a number"),
        ({"hit_points": [[1], 2]}, "Type a number"),
        ({"hit_points": "many"}, "Type a number"),
        ({"hit_points": "999d6"}, "from 1 to 200 dice"),
    ],
)
def test_what_is_unclear_is_asked(table, rex, row, why):
    assert why in table.faults("combats/", participants=[rex], foes=[row])["foes.0.hit_points"]


def test_a_horde_is_not_rolled_one_by_one(table, rex):
    faults = table.faults("combats/", participants=[rex], foes=[foes(501, "6d6")])
    assert "Give a horde one number" in str(faults)


def test_dice_are_rolled_once_for_each_and_kept(table, rex):
    trip = table.new("adventures/", name="The marsh")
    hoops, arks = foes(5, "20d100", name="hops"), foes(2, "20d100", name="arks")
    draft = table.post("combats/", adventure=trip, participants=[rex], foes=[arks, hoops])
    rolled = [roll["value"] for roll in draft["rolls"]]
    assert len(rolled) == 7
    assert len(set(rolled)) > 1
    assert worth(draft) == f"{sum(rolled) * 10}.00"

    event = f"events/{draft['id']}/"
    assert worth(table.patch(event, summary="An ambush")) == worth(draft)
    table.post(f"adventures/{trip}/close/")
    assert worth(table.get(event)) == worth(draft)
    respelt = table.post(
        f"{event}amend/", participants=[rex], foes=[arks, hoops | {"name": "hoops"}]
    )
    assert worth(respelt) == worth(draft)
    fewer = table.post(
        f"events/{respelt['id']}/amend/", participants=[rex], foes=[hoops | {"name": "hoops"}]
    )
    assert worth(fewer) == f"{sum(rolled[2:]) * 10}.00"


def test_a_cleared_row_pays_nothing_whatever_its_menus_say(table, rex):
    cleared = {"foes.0.count": "4", "foes.0.kind": "robot", "foes.0.outcome": "captured"}
    typed = {"participants": [rex], "credit_own": "on", "foes.1.hit_points": "7, 3"}
    assert table.submit("record/combats/", cleared | typed).status_code == 302
    assert table.standing(rex, table.haven) == (1, "100.00")


def test_a_foe_of_no_alliance_is_not_warned_of(table):
    member = table.adult(table.alliance["restorationists"])
    assert not table.preview("combats/", participants=[member], foes=[foes(1, 9)])["warnings"]
