"""Like things are one stack, and a void still takes back exactly its own."""

import pytest

from campaign.models import Link
from tests.artifacts.support import held
from tests.support.table import Table


@pytest.fixture
def mara(table):
    return table.adult(table.haven, rank=3, name="Mara", player="ann")


def hand(table, stack, to, quantity=None):
    return table.post("hand-overs/", artifact=stack, to=to, quantity=quantity)


def test_two_rifles_and_then_one_are_one_row_and_each_void_takes_its_own(table, mara):
    rifles = table.new("artifacts/", catalog="laser-rifle", quantity=6)
    two, one = hand(table, rifles, mara, 2), hand(table, rifles, mara, 1)
    assert held(table, "ann") == {None: [("Laser rifle", 3)], mara: [("Laser rifle", 3)]}
    assert table.page("artifacts/").count(">Laser rifle<") == 2

    table.void(two["id"])
    assert held(table) == {None: [("Laser rifle", 5)], mara: [("Laser rifle", 1)]}
    table.void(one["id"])
    assert held(table) == {None: [("Laser rifle", 6)]}


def test_every_id_that_was_given_goes_on_finding_the_stack(table, mara):
    first, second, third = (
        table.new("artifacts/", catalog="c-cell", quantity=2, holder=mara) for _ in range(3)
    )
    [stack] = table.list("artifacts/")
    assert (stack["id"], stack["ids"], stack["quantity"]) == (first, [first, second, third], 6)

    table.post("sales/", artifact=second, character=mara, quantity=3)
    assert [table.get(f"artifacts/{key}/")["quantity"] for key in stack["ids"]] == [3, 3, 3]
    assert hand(table, second, None)["result"]["artifact"] == second
    for key in stack["ids"]:
        found = table.get(f"artifacts/{key}/")
        assert (found["id"], found["holder"], found["quantity"]) == (key, None, 3)
    table.post("destructions/", artifact=first)
    assert table.refusal("destructions/", artifact=third) == "not_held"


def test_events_on_different_items_of_a_stack_do_not_depend_on_each_other(table, mara):
    cells = table.new("artifacts/", catalog="c-cell", quantity=5, holder=mara)
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=mara, powered=False)
    gift = table.new("turn-ins/", artifact=cells, character=mara, community=table.haven, quantity=1)
    table.post("sales/", artifact=cells, character=mara, quantity=1)
    table.post("cell-loads/", artifact=rifle, cells=cells)
    table.post("firings/", artifact=rifle)
    hand(table, cells, None)

    table.void(gift)
    assert held(table) == {mara: [("C-cell", 1), ("Laser rifle", 1)], None: [("C-cell", 2)]}


def test_an_event_on_the_same_item_does_depend_on_it(table, mara):
    rifles = table.new("artifacts/", catalog="laser-rifle", quantity=2)
    handed = hand(table, rifles, mara, 1)
    table.post("sales/", artifact=handed["result"]["artifact"], character=mara)
    assert table.refusal(f"events/{handed['id']}/void/", reason="A slip") == "has_dependents"


def test_a_take_can_be_amended_after_others_but_not_past_what_is_left(table, mara):
    cells = table.new("artifacts/", catalog="c-cell", quantity=5)
    sale = {"artifact": cells, "character": mara}
    first = table.new("sales/", **sale, quantity=1)
    table.post("sales/", **sale, quantity=2)
    assert table.refusal(f"events/{first}/amend/", **sale, quantity=4) == "not_held"
    table.post(f"events/{first}/amend/", **sale, quantity=2)
    assert held(table) == {None: [("C-cell", 1)]}


def test_a_share_can_be_voided_after_the_find_is_identified(table, mara):
    vials = table.new("artifacts/", catalog="genetic-booster", quantity=2, identified=False)
    share = table.new("loot-shares/", artifact=vials, character=mara, quantity=1)
    table.post("identifications/", artifact=vials)
    table.void(share)
    assert held(table, "ann") == {None: [("Genetic booster", 2)]}


def test_unknown_things_merge_only_within_one_find(table, mara):
    tube = {"catalog": "laser-rifle", "identified": False, "appearance": "a tube", "quantity": 2}
    first, second = table.new("artifacts/", **tube), table.new("artifacts/", **tube)
    for stack in (first, first, second):
        hand(table, stack, mara, 1)
    assert held(table, "ann")[mara] == [("a tube", 1), ("a tube", 2)]
    form = table.page("record/destructions/")
    assert "2 × a tube" not in form
    assert "2 × Laser rifle (Mara, unidentified, no. 1)" in form


def test_a_gms_note_keeps_nothing_apart_and_is_not_lost(table):
    for note in ("Cursed", ""):
        table.post("artifacts/", catalog="laser-rifle", gm_note=note)
    assert held(table, "ann") == {None: [("Laser rifle", 2)]}
    assert [each["gm_note"] for each in table.list("artifacts/")] == ["Cursed"]


def test_those_that_differ_say_how(table, mara):
    blasters = table.new("artifacts/", catalog="mark-v-blaster", quantity=3, holder=mara)
    table.post("artifacts/", catalog="mark-v-blaster", holder=mara, price=5)
    used = table.post("firings/", artifact=blasters, shots=2)["result"]["artifact"]
    assert [each["marks"] for each in table.list("artifacts/")] == [[], [], ["shots: 4"]]
    form = table.page("record/sales/")
    for words in ("(Mara, shots: 4)", "(Mara, 5 Ð)", "(Mara, 9,000 Ð)"):
        assert f"Mark V blaster {words}" in form

    charger = table.new("artifacts/", catalog="solar-recharger")
    table.post("cell-recharges/", artifact=used, charger=charger)
    assert held(table)[mara] == [("Mark V blaster", 1), ("Mark V blaster", 3)]


def test_the_page_follows_the_item_that_was_used(table, mara):
    blasters = table.new("artifacts/", catalog="mark-v-blaster", quantity=3, holder=mara)
    for _ in range(2):
        page = table.url(f"artifacts/{blasters}/")
        answer = table.submit(f"record/firings/?next={page}", {"artifact": blasters}, "ann")
        blasters = answer.url.split("/")[-2]
    assert table.get(f"artifacts/{blasters}/cells/")["shots"] == 4
    assert held(table)[mara] == [("Mark V blaster", 1), ("Mark V blaster", 2)]


def test_a_stack_is_shared_evenly_in_one_step(table, mara):
    tam = table.adult(table.haven, name="Tam")
    for quantity in (1, 2, 4):
        cells = table.new("artifacts/", catalog="c-cell", quantity=quantity)
    shared = table.post("even-shares/", artifact=cells, characters=[mara, tam])
    assert shared["result"] == {"each": 3, "left": 1}
    assert held(table) == {None: [("C-cell", 1)], mara: [("C-cell", 3)], tam: [("C-cell", 3)]}
    [odd] = (each["id"] for each in table.list("artifacts/") if not each["holder"])
    assert table.refusal("even-shares/", artifact=odd, characters=[mara, tam]) == "not_held"
    table.void(shared["id"])
    assert held(table) == {None: [("C-cell", 7)]}


def test_a_share_out_goes_on_when_the_named_lot_has_gone_with_a_share(table, mara):
    tam = table.adult(table.haven, name="Tam")
    rifles, _ = (table.new("artifacts/", catalog="laser-rifle") for _ in range(2))
    shares = [{"artifact": rifles, "character": who, "quantity": 1} for who in (mara, tam)]
    table.post("share-outs/", shares=shares)
    assert held(table) == {mara: [("Laser rifle", 1)], tam: [("Laser rifle", 1)]}


def test_an_edit_changes_the_whole_stack_or_only_so_many(table):
    rifles, _ = (table.new("artifacts/", catalog="laser-rifle", quantity=2) for _ in range(2))
    assert table.patch(f"artifacts/{rifles}/", price=10)["quantity"] == 4
    table.patch(f"artifacts/{rifles}/", functional=False, only=3)
    stacks = table.list("artifacts/")
    assert [(each["quantity"], each["marks"]) for each in stacks] == [(1, []), (3, ["broken"])]


def test_loot_that_was_added_twice_is_deleted_once(table):
    rifles, again = (table.new("artifacts/", catalog="laser-rifle", quantity=2) for _ in range(2))
    assert f"artifacts/{again}/delete/" in table.page(f"artifacts/{rifles}/edit/")
    assert "Delete 2 × Laser rifle" in table.page(f"artifacts/{again}/delete/")
    table.call("DELETE", f"artifacts/{again}/", 204)
    assert held(table) == {None: [("Laser rifle", 2)]}


def test_takes_as_the_first_release_stored_them_merge_and_void(table, mara):
    cells = table.new("artifacts/", catalog="c-cell", quantity=6)
    old = [hand(table, cells, mara, 1)["id"] for _ in range(2)]
    for event, left in zip(old, (5, 4), strict=True):
        Link.objects.filter(event=event, key=cells).update(state={"quantity": left})
    table.post("destructions/", artifact=cells, quantity=1)
    assert held(table) == {None: [("C-cell", 3)], mara: [("C-cell", 2)]}

    assert table.refusal(f"events/{old[0]}/void/", reason="A slip") == "has_dependents"
    for event in reversed(old):
        table.void(event)
    assert held(table) == {None: [("C-cell", 5)]}


def test_a_wrench_that_is_stowed_and_readied_is_one_row_again(db):
    table = Table(gear_points=True)
    kara = table.adult(name="Kara")
    wrench = {"name": "Wrench", "category": "tools", "caliber": 1, "quantity": 3}
    [wrenches] = table.post("equippings/", character=kara, items=[wrench])["result"]["artifacts"]
    stowed = table.post("stowings/", artifact=wrenches, quantity=1)["result"]["artifact"]
    assert "Wrench (Kara, stowed)" in table.page("record/stowings/")
    table.post("stowings/", artifact=stowed, stowed=False)
    assert held(table) == {kara: [("Wrench", 3)]}


def test_what_a_page_promises_is_what_the_rules_do(db):
    table = Table(unknown_artifact_pays="on_discovery", domars_per_gold=3)
    mara = table.adult(table.haven, rank=2, player="ann")
    junk = table.new("artifacts/", catalog="junk", holder=mara)
    assert "refuses" not in table.page(f"artifacts/{junk}/", "ann")
    tube = table.new("artifacts/", catalog="laser-rifle", identified=False)
    assert "pays nothing until it is understood" in table.page(f"artifacts/{tube}/", "ann")
    assert "<b>600 Ð</b>to borrow" in table.page(f"characters/{mara}/", "ann")


def test_at_a_big_table_the_inventory_lists_your_own_and_links_to_the_rest(table, monkeypatch):
    monkeypatch.setattr("artifacts.selectors.inventory.MOST_LISTED", 1)
    tam, mara = table.adult(name="Tam"), table.adult(name="Mara", player="ann")
    for holder, key in ((tam, "q-cell"), (mara, "h-cell"), (None, "c-cell"), (None, "s-cell")):
        table.post("artifacts/", catalog=key, holder=holder)
    page = table.page("artifacts/", "ann")
    assert [name in page for name in ("H-cell", "C-cell", "Q-cell", "S-cell")] == [1, 1, 0, 0]
    assert f"characters/{tam}/belongings/" in page
    assert "S-cell" in table.page("artifacts/?all", "ann")
