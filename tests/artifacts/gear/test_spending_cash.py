def cash(table, character, by="ann"):
    return table.get(f"characters/{character}/loadout/", by)["cash"]


def test_cash_comes_with_the_session_and_lapses_with_it(table, julian):
    beer = {"by": "ann", "character": julian, "what": "Beer"}
    assert table.refusal("spendings/", credits=1, **beer) == "no_session"
    table.post("session-starts/")
    assert table.post("spendings/", credits=30, **beer)["result"] == {"credits": 70}
    assert table.refusal("spendings/", credits=71, **beer) == "not_enough_cash"
    ended = table.post("session-ends/")
    assert cash(table, julian)["credits"] == 0
    assert table.refusal("session-ends/") == "no_session"
    table.void(ended["id"])
    assert cash(table, julian)["credits"] == 70


def test_a_new_session_ends_the_last_and_a_rental_can_be_renewed(table, julian):
    room = {"by": "ann", "character": julian, "what": "A room", "credits": 40, "rented": True}
    table.post("session-starts/")
    table.post("spendings/", **room)
    table.post("session-starts/")
    assert cash(table, julian) == {"credits": 100, "rented": {}, "lapsed": {"A room": 40}}
    assert "Renew" in table.page(f"characters/{julian}/loadout/", by="ann")
    table.post("spendings/", **room)
    assert cash(table, julian) == {"credits": 60, "rented": {"A room": 40}, "lapsed": {}}


def test_selling_adds_nothing_to_spending_cash(table, julian):
    table.post("session-starts/")
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=julian)
    table.post("sales/", artifact=rifle, character=julian)
    assert cash(table, julian)["credits"] == 100


def test_other_players_never_learn_what_cash_was_spent_on(table, julian):
    table.post("session-starts/")
    table.post("spendings/", by="ann", character=julian, what="A hideout", credits=9, rented=True)
    table.post("session-ends/")
    assert cash(table, julian, by="bob") is None
    for by, told in (("ann", True), ("bob", False)):
        assert ("hideout" in str(table.list("events/?minor=true", by))) is told
        assert ("hideout" in table.page(f"characters/{julian}/loadout/", by)) is told
