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
            "label": "a desk-sized box under a dome",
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
