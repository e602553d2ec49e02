"""Voiding an import takes back what it made, unless something else now uses that."""

import pytest

LOG = "Day,Character,Community,Points,Reason\n9,Odo,Weir,30,A ford\n12,Mara,Haven,5,A well"


@pytest.fixture
def imported(table, send):
    asked = send(LOG, preview=True)["questions"]
    answers = {each["key"]: "new" for each in asked if "new" in str(each["options"])} | {
        "move-clock": "yes"
    }
    return send(LOG, answers=answers)["event"]


def names(table, path):
    return {each["name"] for each in table.list(path) if not each.get("cryptic")}


def test_its_characters_its_communities_and_its_move_of_the_clock_go_with_it(table, imported):
    foreseen = table.preview(f"events/{imported}/void/", reason="The wrong file")["warnings"]
    assert (names(table, "characters/"), table.get("")["day"]) == ({"Odo", "Mara"}, 12)
    assert table.void(imported)["warnings"] == foreseen
    assert "Deleted with it: Weir." in [each["detail"] for each in foreseen]
    assert (names(table, "characters/"), names(table, "communities/")) == (set(), {"Haven"})
    assert (table.list("standings/"), table.get("")["day"]) == ([], 1)
    assert "Odo" in table.page(f"journal/{table.list('events/?kind=award')[-1]['id']}/")


def test_what_is_in_use_stays(table, imported):
    ids = {
        each["name"]: each["id"] for each in table.list("characters/") + table.list("communities/")
    }
    table.award(ids["Mara"], ids["Weir"], 1)
    table.void(imported)
    assert (names(table, "characters/"), table.get("")["day"]) == ({"Mara"}, 12)
    assert table.standing(ids["Mara"], ids["Weir"]) == (1, "1.00")
