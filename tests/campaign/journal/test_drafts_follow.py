"""A draft's amounts are right whenever they are read, and a deed offers those who played then."""

import pytest

from tests.support.table import foes


@pytest.fixture
def hero(table):
    return table.adult(name="Wanderer")


@pytest.fixture
def trip(table):
    return table.new("adventures/", name="The pass")


def credited(table):
    [draft] = [each for each in table.list("events/") if each["state"] == "draft"]
    return [line["community"] for line in draft["lines"]]


def add(table, trip, hero, ticked):
    typed = {"type": "special", "characters": hero, "points": 200, "reason": "Valour"}
    typed |= {"adventure": trip, "communities": ticked}
    assert table.submit(f"adventures/{trip}/?tab=special", typed).status_code == 302


def test_a_draft_follows_a_house_rule(table, hero, trip):
    fight = {"participants": [hero], "communities": [table.haven], "foes": [foes(1, 200)]}
    draft = table.new("combats/", adventure=trip, **fight)

    table.post("house-rule-changes/", house_rules={"points_per_hit_point": 20})

    told = table.get(f"events/{draft}/")
    assert told["lines"][0]["points"] == "4000.00"
    assert told["changes"][0]["after"] == {"rank": 2, "points": "1000.00"}
    assert "4,000" in table.page(f"adventures/{trip}/")


def test_a_patron_who_is_named_after_the_deeds_hears_of_them(table, hero, trip):
    cambol = table.new("communities/", name="Cambol")
    add(table, trip, hero, [cambol])
    cursor = table.get("changes/")["cursor"]

    table.patch(f"adventures/{trip}/", patron=table.haven)

    assert credited(table) == [table.haven, cambol]
    assert "event" in {each["type"] for each in table.get(f"changes/?after={cursor}")["results"]}


def test_a_new_patron_takes_the_old_one_s_place_unless_that_was_unticked(table, hero, trip):
    cambol = table.new("communities/", name="Cambol")
    table.patch(f"adventures/{trip}/", patron=cambol)
    add(table, trip, hero, [cambol])
    table.patch(f"adventures/{trip}/", patron=table.haven)
    assert credited(table) == [table.haven]

    table.call("DELETE", f"events/{table.list('events/')[0]['id']}/", 204)
    add(table, trip, hero, [])
    table.patch(f"adventures/{trip}/", patron=cambol)
    assert credited(table) == []


def test_a_client_that_names_the_communities_gets_just_those(table, hero, trip):
    table.award(hero, table.haven, 5, adventure=trip)

    table.patch(f"adventures/{trip}/", patron=table.new("communities/", name="Cambol"))

    assert credited(table) == [table.haven]


def test_the_dead_are_offered_for_a_day_on_which_they_played(table, hero, trip):
    pike = table.adult(table.haven, name="Pike")
    deed = table.award(hero, table.haven, 5, adventure=trip)
    table.clock(5)
    table.post("fates/", character=pike, state="dead")
    table.clock(6)
    table.post(f"adventures/{trip}/close/")
    later = table.award(hero, table.haven, 5)

    def offered(path):
        return f'value="{pike}"' in table.page(path)

    assert offered(f"journal/{deed}/amend/")
    assert offered(f"adventures/{trip}/?tab=combat")
    assert offered("record/awards/?day=5")
    assert not offered("record/awards/")
    assert not offered(f"journal/{later}/amend/")

    def warned(day):
        body = {"type": "special", "characters": [pike], "points": 5, "reason": "Valour"}
        return [each["code"] for each in table.preview("awards/", day=day, **body)["warnings"]]

    assert (warned(5), warned(6)) == ([], ["not_active"])
