"""Whose cells are inside, and what becomes of them when the artifact leaves."""

import pytest

from tests.artifacts.support import held


@pytest.fixture
def mara(table):
    return table.adult(table.haven, rank=9, name="Mara", player="ann")


@pytest.fixture
def borrow(table, mara):
    base = table.new("bases/", community=table.haven, name="The mill", tech_level=5)

    def borrow(catalog, **more):
        loan = table.post("loans/", character=mara, base=base, catalog=catalog, **more)
        return loan["id"], loan["result"]["artifact"]

    return borrow


def rifle_with_a_q_cell(table, mara, rifle=None):
    rifle = rifle or table.new("artifacts/", catalog="laser-rifle", holder=mara)
    table.post("cell-loads/", artifact=rifle, cells=table.new("artifacts/", catalog="q-cell"))
    return rifle


def test_your_own_cell_comes_back_and_the_lenders_goes_back(table, mara, borrow):
    loan, rifle = borrow("laser-rifle")
    rifle_with_a_q_cell(table, mara, rifle)
    returned = table.post("loan-returns/", loan=loan, outcome="returned")
    assert returned["details"] == ["Taken out: Q-cell, 100% charged"]
    assert held(table) == {mara: [("Q-cell", 1)]}
    table.void(returned["id"])
    assert held(table) == {mara: [("C-cell", 1), ("Laser rifle", 1)]}


def test_what_is_lost_takes_your_cell_with_it(table, mara, borrow):
    loan, rifle = borrow("laser-rifle")
    rifle_with_a_q_cell(table, mara, rifle)
    lost = table.post("loan-returns/", loan=loan, outcome="lost")
    assert lost["details"][0] == "Inside, and going with it: Q-cell, 100% charged"
    assert held(table) == {}


def test_a_borrowed_cell_is_loaded_and_goes_back_from_wherever_it_is(table, mara, borrow):
    loan, cells = borrow("h-cell", quantity=2)
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=mara, powered=False)
    assert table.post("cell-loads/", "ann", artifact=rifle, cells=cells)["result"]["shots"] == 50
    table.post("loan-returns/", loan=loan, outcome="returned")
    assert table.get(f"artifacts/{rifle}/cells/")["loaded"] == 0
    assert held(table) == {mara: [("Laser rifle", 1)]}


def test_a_borrowed_cell_is_never_sold_with_its_weapon(table, mara, borrow):
    loan, cell = borrow("h-cell")
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=mara)
    table.post("cell-loads/", artifact=rifle, cells=cell)
    table.post("sales/", artifact=rifle, character=mara)
    assert {each["name"]: each["loan"] for each in table.list("artifacts/")} == {
        "C-cell": None,
        "H-cell": loan,
    }


def test_two_owners_cells_do_not_make_up_one_set(table, mara, borrow):
    _, theirs = borrow("c-cell")
    blaster = table.new("artifacts/", catalog="mark-vii-blaster", holder=mara)
    table.post("cell-unloads/", artifact=blaster)
    own = table.list("artifacts/")[-1]["id"]
    table.post("cell-loads/", artifact=blaster, cells=theirs)
    table.post("cell-loads/", artifact=blaster, cells=own)
    assert [each["marks"] for each in table.list("artifacts/")] == [[], ["borrowed"]]


@pytest.mark.parametrize("path", ["sales/", "turn-ins/", "destructions/", "loot-shares/"])
@pytest.mark.parametrize("take_out", [False, True])
def test_what_leaves_says_what_is_inside_and_can_leave_it_behind(table, mara, path, take_out):
    more = {
        "sales/": {"character": mara},
        "turn-ins/": {"character": mara, "community": table.haven},
        "loot-shares/": {"character": mara, "destroyed": True},
    }.get(path, {})
    gone = table.post(path, artifact=rifle_with_a_q_cell(table, mara), take_out=take_out, **more)
    words = "Taken out" if take_out else "Inside, and going with it"
    assert gone["details"][-1] == f"{words}: Q-cell, 100% charged"
    assert held(table)[mara] == [("C-cell", 1), *[("Q-cell", 1)] * take_out]


def test_only_the_gm_reads_what_is_inside_an_unknown_thing(table):
    tube = table.new("artifacts/", catalog="laser-rifle", identified=False)
    smashed = table.post("destructions/", artifact=tube)
    assert smashed["details"]
    assert not table.get(f"events/{smashed['id']}/", "ann")["details"]


def test_the_gms_card_says_when_a_request_names_its_own_price(table, mara):
    base = table.new("bases/", community=table.haven, name="The mill", tech_level=2)
    table.post("artifacts/", catalog="laser-rifle")
    wish = {"character": mara, "base": base, "catalog": "laser-rifle"}
    table.post("requests/loans/", "ann", **wish, price=5, tech_level=1)
    card = table.page("requests/")
    assert "The price named is 5 Ð. Its own is 3,500 Ð." in card
    assert "The Tech Level named is I. Its own is IV." in card
