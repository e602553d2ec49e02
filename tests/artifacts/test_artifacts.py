def test_the_catalog_fills_what_was_not_sent(table):
    rifle = table.post("artifacts/", catalog="laser-rifle", quantity=6, tech_level="V")
    assert (rifle["name"], rifle["quantity"], rifle["holder"]) == ("Laser rifle", 6, None)
    assert (rifle["value_points"], rifle["price"], rifle["tech_level"]) == ("2000.00", "3500.00", 5)
    assert table.post("artifacts/", catalog="laser-rifle", price=None)["price"] is None
    assert table.post("artifacts/", catalog="q-cell", value_points=9)["value_ranks"] is None


def test_a_player_knows_only_how_an_unknown_item_looks(table):
    dome = table.new("artifacts/", catalog="broadcast-power-station", identified=False)
    assert table.list("artifacts/", "ann") == [
        {
            "id": dome,
            "ids": [dome],
            "marks": ["unidentified"],
            "known_as": "a desk-sized box under a dome",
            "appearance": "a desk-sized box under a dome",
            "quantity": 1,
            "holder": None,
            "identified": False,
            "loan": None,
            "adventure": None,
        }
    ]
    table.patch(f"artifacts/{dome}/", identified=True)
    assert table.get(f"artifacts/{dome}/", "ann")["value_ranks"] == 2


def test_a_thing_from_scratch_needs_a_name_and_has_one_kind_of_value(table):
    assert "name" in table.faults("artifacts/", quantity=2)
    assert "value_ranks" in table.faults("artifacts/", name="Orb", value_points=5, value_ranks=1)
    assert "catalog" in table.faults("artifacts/", catalog="phaser")
    orb = table.post("artifacts/", name="Orb", value_ranks=1, tags=["Medical", "medical", "Odd"])
    assert orb["tags"] == ["medical", "odd"]
    changed = table.patch(f"artifacts/{orb['id']}/", value_points="312.5")
    assert (changed["value_points"], changed["value_ranks"]) == ("312.50", None)


def test_another_catalog_entry_fills_what_is_not_sent(table):
    path = f"artifacts/{table.new('artifacts/', catalog='black-ray-cannon', name='Old Bess')}/"
    assert table.patch(path, catalog="black-ray-cannon")["name"] == "Old Bess"
    rifle = table.patch(path, catalog="laser-rifle", name="Old Bess")
    told = [rifle[name] for name in ("catalog", "name", "value_points", "value_ranks", "price")]
    assert told == ["laser-rifle", "Old Bess", "2000.00", None, "3500.00"]
    cannon = table.patch(path, catalog="black-ray-cannon", value_points=2_000)
    assert (cannon["value_points"], cannon["value_ranks"]) == ("2000.00", None)


def test_holder_and_quantity_change_only_by_events(table):
    rifle = table.new("artifacts/", catalog="laser-rifle")
    for body in ({"quantity": 9}, {"holder": table.adult()}):
        table.call("PATCH", f"artifacts/{rifle}/", 400, body)


def test_the_gms_edit_of_a_condition_outlasts_earlier_events_and_yields_to_later_ones(table):
    dome = table.new("artifacts/", catalog="broadcast-power-station", identified=False)
    path = f"artifacts/{dome}/"
    told = table.new("identifications/", artifact=dome)
    table.patch(path, powered=False)
    table.void(told)
    assert (table.get(path)["identified"], table.get(path)["powered"]) == (False, False)

    table.post("identifications/", artifact=dome)
    table.patch(path, identified=False)
    table.post("hand-overs/", artifact=dome, to=table.adult())
    assert not table.get(path)["identified"]
    table.post("identifications/", artifact=dome)
    assert table.get(path)["identified"]


def keys(table, by, query=""):
    return [entry["key"] for entry in table.list(f"catalog/?q={query}", by)]


def test_players_browse_what_the_party_has_identified_until_the_catalog_is_opened(table):
    table.post("artifacts/", catalog="aataav")
    table.post("artifacts/", catalog="trek-bomb", identified=False)
    assert keys(table, "ann") == ["aataav"]
    assert keys(table, "ann", "trek") == []
    table.call("GET", "catalog/trek-bomb/", 404, by="ann")
    table.patch("", house_rules={"open_catalog": True})
    assert keys(table, "ann") == keys(table, "gm")
    assert (keys(table, "ann", "egg+dials"), keys(table, "gm", "egg+dials")) == ([], ["trek-bomb"])


def test_the_self_destruct_is_for_the_gm_alone(table):
    walker = table.new("artifacts/", catalog="aataav")
    for path in (f"artifacts/{walker}/", "catalog/"):
        for read in (table.get, table.page):
            assert "self-destruct" in str(read(path, "gm"))
            assert "self-destruct" not in str(read(path, "ann"))
    assert keys(table, "ann", "destruct") == []


def test_a_search_wants_every_word_in_any_case(table):
    assert keys(table, "gm", "BLACK+sidearm") == ["black-ray-pistol"]


def test_the_gms_own_entries_stand_beside_the_catalog(table):
    key = table.post("catalog/", name="Cold lantern", value_points=150, tags=["light"])["key"]
    assert keys(table, "gm", "lantern") == [key]
    lantern = table.new("artifacts/", catalog=key)
    assert table.patch(f"catalog/{key}/", value_points=900)["tags"] == ["light"]
    assert table.get(f"artifacts/{lantern}/")["value_points"] == "150.00"
    assert keys(table, "ann") == [key]
    table.call("PATCH", "catalog/junk/", 403, {"name": "Treasure"})


def test_a_new_value_of_either_kind_replaces_an_entrys_old_one(table):
    key = table.post("catalog/", name="Cold lantern", value_points=150)["key"]
    entry = table.patch(f"catalog/{key}/", value_ranks=1)
    assert (entry["value_points"], entry["value_ranks"]) == (None, 1)


def test_a_retired_entry_leaves_the_forms_and_what_was_made_from_it_stays(table):
    table.patch("", house_rules={"open_catalog": True})
    met, unmet = (table.post("catalog/", name=name)["key"] for name in ("Cold lamp", "Hot lamp"))
    lamp = table.new("artifacts/", catalog=met)
    for key in (met, unmet):
        assert table.patch(f"catalog/{key}/", retired=True)["retired"]
    assert " lamp" not in table.page("artifacts/new/")
    assert (keys(table, "gm", "hot+lamp"), keys(table, "ann", "hot+lamp")) == ([unmet], [])
    assert table.get(f"artifacts/{lamp}/", "ann")["catalog"] in keys(table, "ann")
    table.patch(f"catalog/{unmet}/", retired=False)
    assert "Hot lamp" in table.page("artifacts/new/")
