"""NPCs, hidden characters, planned adventures, and missions that are shown."""

from tests.support.table import foes
from tests.support.words import says


def names(table, by):
    return [each["name"] for each in table.list("characters/", by)]


def test_a_contact_is_hidden_until_revealed_and_never_of_the_party(table):
    created = table.alliance["the-created"]
    table.adult(name="Hireling")
    crow = table.adult(created, name="Crow", npc=True, gm_note="A spy")
    assert names(table, "ann") == ["Hireling"]
    table.submit(f"characters/{crow}/reveal/", {})
    assert "Crow" in table.page(f"communities/{created}/", by="ann")
    assert not says(table.page(by="ann"), "Crow")
    assert "Hireling" in table.page(by="ann")
    assert table.get(f"characters/{crow}/", by="ann")["gm_note"] == ""
    table.call("PATCH", f"characters/{crow}/", 409, {"npc": False})


def test_a_hidden_character_is_known_only_to_their_player(table):
    rex = table.adult(table.haven, player="bob")
    ione = table.adult(table.haven, name="Ione", player="ann", hidden=True)
    fight = table.new("combats/", participants=[rex, ione], fallen=[ione], foes=[foes(1, 10)])
    assert (names(table, "ann"), names(table, "bob")) == (["Ione", "Rex"], ["Rex"])
    assert "someone fell" in table.get(f"events/{fight}/", by="bob")["details"]
    table.patch(f"characters/{ione}/", by="ann", notes="Waiting in the wings")
    assert names(table, "bob") == ["Rex"]
    table.patch(f"characters/{ione}/", hidden=False)
    assert "Ione fell" in table.get(f"events/{fight}/", by="bob")["details"]


def test_a_planned_adventure_is_unknown_until_it_starts(table):
    key = table.new("adventures/", name="The vault", planned=True, gm_note="A trap")
    trip = f"adventures/{key}/"
    table.call("GET", trip, 404, by="ann")
    assert table.refusal(f"{trip}close/") == "not_started"
    table.patch(trip, planned=False)
    assert (table.get(trip, by="ann")["gm_note"], table.get(trip)["gm_note"]) == ("", "A trap")
    table.post(f"{trip}close/")
    table.call("PATCH", trip, 409, {"planned": True})


def test_a_mission_is_shown_from_the_hiring_until_it_is_paid(table):
    rex = table.adult(table.haven)
    trip = table.new("adventures/", name="The marsh", patron=table.haven)
    hired = {"type": "mission", "adventure": trip, "characters": [rex], "points": 50}
    escort = table.new("awards/", **hired, reason="Escort the miller")
    table.post("awards/", **hired, reason="Watch the miller", hidden=True)
    table.patch(f"events/{escort}/", points=20, promised=50)

    [shown] = table.list("missions/", by="ann")
    assert (shown["summary"], shown["promised"]) == ("Escort the miller", "50.00")
    assert (shown["patrons"], shown["hired"]) == ([table.haven], [rex])
    assert "Escort the miller" in table.page(f"adventures/{trip}/", by="ann")
    assert len(table.list("missions/")) == 2
    table.post(f"adventures/{trip}/close/")
    assert table.list("missions/") == []
