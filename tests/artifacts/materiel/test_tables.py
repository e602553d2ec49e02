ALL_FUEL = "1-100 fuel"


def calculate(table, **body):
    return table.call("POST", "/api/v1/rules/materiel/", 200, body)


def test_the_calculator_gives_the_same_cache_for_a_seed_or_its_rolls(table):
    cache = calculate(table, seed=7)
    assert calculate(table, seed="7") == cache
    assert calculate(table, rolls=cache["rolls"]) | {"seed": "7"} == cache


def test_the_calculator_says_what_each_roll_was_for(table):
    cache = calculate(table, rolls=[21, 26, 7, 89])
    assert cache["type"] == "cells"
    assert [(item["quantity"], item["name"]) for item in cache["items"]] == [(7, "Nuclear N-cell")]
    assert [(die["purpose"], die["result"]) for die in cache["dice"]] == [
        ("Type of cache", "cells"),
        ("Number of cells", "1d8"),
        ("Number of cells, 1d8", ""),
        ("Type of cell", "nuclear"),
    ]
    assert list(table.faults("/api/v1/rules/materiel/", rolls=[21, 26, 9])) == ["rolls.2"]


def test_the_gm_replaces_a_table_and_goes_back(table):
    assert table.patch("materiel-tables/type/", rows="01-00 Fuel")["rows"] == ALL_FUEL
    assert [each["key"] for each in table.list("materiel-tables/") if each["own"]] == ["type"]
    table.call("DELETE", "materiel-tables/type/", 204)
    assert table.get("materiel-tables/type/")["rows"].startswith("1-20 ammunition\n")


def test_a_table_with_a_gap_is_refused_and_what_was_typed_is_kept(table):
    answer = table.submit("caches/tables/type/", {"rows": "1-10 fuel\n22-100 cells"})
    assert answer.status_code == 400
    assert "No row covers 11-21." in answer.text
    assert "22-100 cells" in answer.text
    assert not table.get("materiel-tables/type/")["own"]
