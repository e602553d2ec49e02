import pytest

from tests.artifacts.support import held, paid, purses

RIFLE = "Laser rifle"


@pytest.fixture
def rifles(table):
    return table.new("artifacts/", catalog="laser-rifle", quantity=6)


def test_a_share_splits_the_stack_and_a_void_puts_it_back(table, rifles):
    rex = table.adult()
    share = table.post("loot-shares/", artifact=rifles, character=rex, quantity=2)
    assert held(table) == {None: [(RIFLE, 4)], rex: [(RIFLE, 2)]}
    assert table.get(f"artifacts/{share['result']['artifact']}/")["holder"] == rex
    table.void(share["id"])
    assert held(table) == {None: [(RIFLE, 6)]}


def test_nobody_takes_more_than_there_is_or_from_a_companion(table, rifles):
    rex, mara = table.adult(), table.adult(name="Mara")
    assert table.refusal("loot-shares/", artifact=rifles, character=rex, quantity=7) == "not_held"
    table.post("loot-shares/", artifact=rifles, character=rex)
    for path in ("loot-shares/", "sales/"):
        assert table.refusal(path, artifact=rifles, character=mara) == "not_held"


def test_a_share_cannot_be_voided_once_it_has_been_sold(table, rifles):
    rex = table.adult()
    share = table.post("loot-shares/", artifact=rifles, character=rex, quantity=2)
    table.post("sales/", artifact=share["result"]["artifact"], character=rex, quantity=1)
    assert table.refusal(f"events/{share['id']}/void/", reason="A slip") == "has_dependents"
    table.void(share["id"], dependents=True)
    assert (held(table), purses(table)[rex]) == ({None: [(RIFLE, 6)]}, "0.00")


def test_nothing_is_backdated_behind_a_later_move(table, rifles):
    rex = table.adult()
    table.clock(9)
    table.post("destructions/", artifact=rifles, quantity=1)
    assert table.refusal("hand-overs/", artifact=rifles, to=rex, day=3) == "out_of_order"


def test_a_seeker_loses_50_for_each_item_kept_but_not_destroyed_or_handed_over(table, rifles):
    seekers = table.alliance["seekers"]
    seeker = table.adult(seekers)
    take = {"artifact": rifles, "character": seeker, "quantity": 2}
    assert paid(table.post("loot-shares/", **take)) == ["-100.00"]
    assert paid(table.post("loot-shares/", **take, destroyed=True)) == []
    assert paid(table.post("hand-overs/", artifact=rifles, to=seeker)) == []
    assert held(table) == {seeker: [(RIFLE, 4)]}


def test_the_loot_is_shared_out_in_one_go_or_not_at_all(table, rifles):
    rex, mara = table.adult(), table.adult(name="Mara")
    shares = [
        {"artifact": rifles, "character": rex, "quantity": 2},
        {"artifact": rifles, "character": mara},
    ]
    too_many = table.call("POST", "share-outs/", 409, {"shares": shares[::-1]})
    assert too_many["errors"][0]["detail"] == "Row 2 takes more than is left of Laser rifle."
    table.preview("share-outs/", shares=shares)
    assert held(table) == {None: [(RIFLE, 6)]}
    shared = table.new("share-outs/", shares=shares)
    assert held(table) == {rex: [(RIFLE, 2)], mara: [(RIFLE, 4)]}
    table.void(shared)
    assert held(table) == {None: [(RIFLE, 6)]}


def test_a_long_list_of_loot_is_not_repeated_in_blank_rows(table, rifles, monkeypatch):
    table.adult()
    assert table.page("record/share-outs/").count(RIFLE) == 4
    monkeypatch.setattr("campaign.core.inputs.forms.MOST_REPEATED", 1)
    assert table.page("record/share-outs/").count(RIFLE) == 1


def test_a_hand_over_says_to_whom_and_null_is_the_party(table):
    rex = table.adult()
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=rex)
    assert "to" in table.faults("hand-overs/", artifact=rifle)
    assert "to" in table.faults("hand-overs/", artifact=rifle, to=rex)
    table.post("hand-overs/", artifact=rifle, to=None)
    assert held(table) == {None: [(RIFLE, 1)]}


def test_the_things_of_the_dead_go_back_to_the_party(table):
    rex = table.adult()
    table.post("artifacts/", catalog="laser-rifle", holder=rex)
    death = table.new("fates/", character=rex, state="dead", return_things=True)
    assert held(table) == {None: [(RIFLE, 1)]}
    table.void(death)
    table.post("fates/", character=rex, state="dead")
    assert held(table) == {rex: [(RIFLE, 1)]}


def test_a_laser_rifle_sells_for_3500(table, rifles):
    rex = table.adult(player="ann")
    table.post("sales/", artifact=rifles, character=rex, quantity=1)
    assert purses(table, "ann") == {None: "0.00", rex: "3500.00"}
    assert purses(table, "bob") == {None: "0.00"}
    table.post("sales/", artifact=rifles, character=rex, quantity=2, price="10.25")
    assert purses(table)[rex] == "3520.50"


def test_the_priceless_is_sold_only_at_a_price_that_the_gm_names(table):
    sale = {"artifact": table.new("artifacts/", catalog="q-cell"), "character": table.adult()}
    assert table.refusal("sales/", **sale) == "priceless"
    assert table.post("sales/", **sale, price=900)["result"]["domars"] == "900.00"


def test_domars_are_shared_from_the_partys_purse_while_it_has_them(table):
    rex, mara = table.adult(), table.adult(name="Mara")
    table.post("purse-adjustments/", domars=100, reason="A strongbox")
    split = {"characters": [rex, mara], "from_party": True, "reason": "Wages"}
    assert table.refusal("purse-adjustments/", domars=51, **split) == "not_enough_domars"
    table.post("purse-adjustments/", domars=40, **split)
    assert purses(table) == {None: "20.00", rex: "40.00", mara: "40.00"}


def test_seekers_who_are_only_a_cover_still_mind_kept_loot(table, rifles):
    seekers = table.alliance["seekers"]
    spy = table.adult(table.alliance["archivists"], secret=True, cover=seekers)
    share = table.new("loot-shares/", artifact=rifles, character=spy, quantity=2)
    [line] = table.get(f"events/{share}/", "bob")["lines"]
    assert (line["community"], line["points"]) == (seekers, "-100.00")


def test_what_was_held_on_an_earlier_day_is_out_of_order_rather_than_not_held(table, rifles):
    rex = table.adult(table.haven)
    table.clock(5)
    table.post("destructions/", artifact=rifles)
    theirs = {"artifact": rifles, "character": rex}
    for path, body in {
        "loot-shares/": theirs,
        "sales/": theirs,
        "turn-ins/": theirs | {"community": table.haven},
        "hand-overs/": {"artifact": rifles, "to": rex},
        "destructions/": {"artifact": rifles},
        "share-outs/": {"shares": [theirs]},
    }.items():
        assert table.refusal(path, **body, day=3) == "out_of_order"
        assert table.refusal(path, **body) == "not_held"
