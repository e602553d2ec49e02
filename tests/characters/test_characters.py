import pytest


@pytest.mark.parametrize("name", ["Инна", "美咲", "مريم", "Zoë 🜲"])
def test_names_in_any_script(table, name):
    hero = table.adult(table.haven, name=name)
    assert table.get(f"characters/{hero}/")["name"] == name
    assert name in table.page(f"characters/{hero}/")


def test_two_characters_called_rex_are_told_apart(table):
    first, second = table.adult(table.haven), table.adult(table.haven)
    table.award(second, table.haven, 10)
    assert [table.standing(each, table.haven) for each in (first, second)] == [
        (1, "0.00"),
        (1, "10.00"),
    ]
    assert "Rex (2)" in table.page("record/awards/")


def test_a_player_edits_only_their_own_character_s_name_and_notes(table):
    path = f"characters/{table.adult(table.haven, player='ann')}/"
    assert table.patch(path, by="ann", name="Mara", notes="Owes Tobin")["notes"] == "Owes Tobin"
    table.call("PATCH", path, 403, {"charisma": 18}, by="ann")
    table.call("PATCH", path, 403, {"name": "Fool"}, by="bob")
    seen = table.get(path, by="bob")
    assert (seen["name"], seen["charisma"], seen["notes"]) == ("Mara", 10, "")


def test_what_is_set_on_creation_cannot_be_patched(table):
    path = f"characters/{table.adult(table.haven)}/"
    errors = table.call("PATCH", path, 400, {"community": None, "state": "dead"})["errors"]
    assert {error["attr"] for error in errors} == {"community", "state"}


def test_a_player_must_have_a_seat(table):
    assert "player" in table.faults("characters/", name="Rex", kind="humanoid", player="eve")


def test_only_an_alliance_has_secret_members(table):
    rex = {"name": "Rex", "kind": "humanoid"}
    assert "secret" in table.faults("characters/", community=table.haven, secret=True, **rex)
    assert "cover" in table.faults(
        "characters/", community=table.alliance["seekers"], cover=table.haven, **rex
    )
    assert (
        table.refusal("characters/", community=table.alliance["the-created"], **rex)
        == "closed_to_players"
    )
