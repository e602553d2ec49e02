"""What a player does with their own things and domars."""

import pytest

from tests.artifacts.support import held, purses


@pytest.fixture
def mara(table):
    mara = table.adult(table.haven, name="Mara", player="ann")
    table.post("purse-adjustments/", characters=[mara], domars=100, reason="Savings")
    return mara


@pytest.fixture
def tam(table):
    return table.adult(table.haven, name="Tam", player="bob")


def test_a_player_hands_over_only_their_own(table, mara, tam):
    hers = table.new("artifacts/", catalog="laser-rifle", quantity=2, holder=mara)
    loot = table.new("artifacts/", catalog="c-cell")
    form = table.page("record/hand-overs/", "ann")
    assert ("Laser rifle" in form, "Tam" in form, "C-cell" in form) == (True, True, False)
    for by, stack, to in (("bob", hers, tam), ("ann", loot, mara)):
        table.call("POST", "hand-overs/", 403, {"artifact": stack, "to": to}, by=by)

    handed = table.new("hand-overs/", "ann", artifact=hers, to=tam, quantity=1)
    table.post("hand-overs/", "ann", artifact=hers, to=None)
    assert held(table) == {tam: [("Laser rifle", 1)], None: [("C-cell", 1), ("Laser rifle", 1)]}
    table.call("POST", f"events/{handed}/void/", 403, {"reason": "Mine"}, by="ann")
    table.void(handed)
    assert held(table)[mara] == [("Laser rifle", 1)]


def test_a_player_spends_their_own_domars_in_private(table, mara, tam):
    spent = table.post("domar-spendings/", "ann", character=mara, domars="12.5", reason="An inn")
    assert spent["summary"] == "Mara spent 12.50 Ð: An inn"
    assert purses(table)[mara] == "87.50"
    assert "An inn" not in table.page("journal/", "bob")

    more = {"character": mara, "reason": "A feast"}
    assert table.refusal("domar-spendings/", "ann", **more, domars=88) == "not_enough_domars"
    for domars in (0, -5):
        assert "domars" in table.faults("domar-spendings/", "ann", **more, domars=domars)
    table.call("POST", "domar-spendings/", 403, more | {"domars": 1}, by="bob")
    table.void(spent["id"])
    assert purses(table)[mara] == "100.00"


def test_a_player_gives_domars_to_a_companion_or_the_party(table, mara, tam):
    gift = table.new("domar-gifts/", "ann", character=mara, to=tam, domars=30)
    table.post("domar-gifts/", "ann", character=mara, to=None, domars=20)
    assert purses(table) == {None: "20.00", mara: "50.00", tam: "30.00"}
    assert "Mara gave Tam 30 Ð" in table.page("journal/", "bob")
    assert "to" in table.faults("domar-gifts/", "ann", character=mara, to=mara, domars=1)
    table.void(gift)
    assert purses(table) == {None: "20.00", mara: "80.00", tam: "0.00"}


def test_a_player_asks_to_sell_and_the_gm_names_any_price(table, mara):
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=mara)
    sale = {"artifact": rifle, "character": mara}
    assert "Ask to sell it" in table.page(f"artifacts/{rifle}/", "ann")
    assert "price" in table.faults("requests/sales/", "ann", **sale, price=9_999)
    table.post(f"requests/{table.new('requests/sales/', 'ann', **sale)}/approve/")
    assert purses(table)[mara] == "3600.00"


@pytest.mark.parametrize("identified", [True, False])
def test_a_request_to_sell_what_is_priceless_waits(table, mara, identified):
    cell = table.new("artifacts/", catalog="q-cell", holder=mara, identified=identified)
    assert table.post("requests/sales/", "ann", artifact=cell, character=mara)["state"] == "waiting"
    assert "It has no price" in table.page("requests/")


def test_a_player_asks_to_buy(table, mara):
    asked = table.new("requests/purchases/", "ann", character=mara, name="Rope")
    assert table.refusal(f"requests/{asked}/approve/") == "priceless"
    table.post("artifacts/", catalog="c-cell")
    asked = table.new("requests/purchases/", "ann", character=mara, catalog="c-cell", quantity=2)
    table.post(f"requests/{asked}/approve/")
    assert (held(table)[mara], purses(table)[mara]) == ([("C-cell", 2)], "80.00")


def test_handing_over_what_has_gone_says_that_it_is_no_longer_theirs(table, mara, tam):
    handed = {"artifact": table.new("artifacts/", name="Knife", holder=mara), "to": tam}
    table.post("hand-overs/", "ann", **handed)
    [error] = table.call("POST", "hand-overs/", 403, handed, by="ann")["errors"]
    assert "no longer" in error["detail"]
