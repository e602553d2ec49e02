import pytest

from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table(power_points=True, gear_points=True)


@pytest.fixture
def suit(table):
    """Worn by Ann's character, with a full cell."""
    wearer = table.adult(player="ann")
    table.post("gear-ratings/", character=wearer, ratings=[{"name": "armor", "rating": 5}])
    suit = table.new("artifacts/", name="Scout armor", holder=wearer, category="armor", caliber=7)
    table.post("armor-cells/", artifact=suit)
    return suit


def cell(table, suit, *names):
    state = table.get(f"suits/{suit}/")
    return tuple(state[name] for name in names or ("points", "capacity", "recharging"))


def fly(table, suit, rounds):
    return table.post("suit-actions/", by="ann", suit=suit, use="flight", amount=rounds)


def test_a_drained_suit_is_unpowered_until_it_has_recharged(table, suit):
    assert table.refusal("suit-actions/", suit=suit, use="flight", amount=26) == "not_enough_power"
    fly(table, suit, 25)
    table.clock(2)
    assert cell(table, suit) == (25, 50, True)
    assert table.refusal("suit-actions/", suit=suit, use="laser") == "recharging"
    assert not table.get(f"artifacts/{suit}/")["powered"]
    table.clock(3)
    assert table.get(f"artifacts/{suit}/")["powered"]


@pytest.mark.parametrize("days", [[31], range(2, 32)])
def test_30_days_at_once_charge_like_30_single_days(table, suit, days):
    fly(table, suit, 20)
    for day in days:
        table.clock(day)
    assert cell(table, suit, "points", "core_age") == (32, 30)


def test_a_player_undoes_their_own_action(table, suit):
    fly(table, suit, 1)
    slip = fly(table, suit, 5)["id"]
    table.call("POST", f"events/{slip}/void/", 403, {"reason": "No"}, by="bob")
    table.void(slip, by="ann")
    assert cell(table, suit) == (48, 50, False)
    table.call("POST", "suit-actions/", 403, {"suit": suit, "use": "laser"}, by="bob")


def test_an_early_recharge_asks_first(table, suit):
    fly(table, suit, 12)
    assert table.refusal("suit-recharges/", by="ann", suit=suit) == "early_recharge"
    asked = table.preview("suit-recharges/", by="ann", suit=suit, accept_loss=True)
    assert "50 becomes 45" in asked["warnings"][0]["detail"]
    table.post("suit-recharges/", by="ann", suit=suit, accept_loss=True)
    assert cell(table, suit) == (26, 45, True)


def test_a_recharge_at_half_just_starts(table, suit):
    table.post("suit-actions/", suit=suit, use="heavy_load", amount=2401)
    table.post("suit-recharges/", by="ann", suit=suit)
    assert cell(table, suit) == (25, 50, True)


def test_the_clock_leaves_alone_a_suit_that_is_shut_down_or_stowed(table, suit):
    table.post("suit-uses/", by="ann", suit=suit, in_use=False)
    table.clock(5)
    table.post("suit-uses/", by="ann", suit=suit)
    table.post("stowings/", by="ann", artifact=suit)
    table.clock(9)
    assert cell(table, suit, "points", "core_age") == (50, 0)
    assert table.refusal("suit-actions/", suit=suit, use="laser") == "stowed"


def test_an_old_core_is_announced_and_a_new_cell_comes_from_the_inventory(table, suit):
    assert "time for a new cell" in str(table.clock(361)["follow_ups"])
    cells = table.new("artifacts/", catalog="a-cell", quantity=2)
    chemical = table.new("artifacts/", catalog="c-cell")
    table.call("POST", "armor-cells/", 403, {"artifact": suit}, by="ann")
    assert table.refusal("armor-cells/", by="ann", artifact=suit, cell=chemical) == "wrong_cell"
    flat = table.new("artifacts/", catalog="a-cell", powered=False)
    assert table.refusal("armor-cells/", by="ann", artifact=suit, cell=flat) == "not_powered"
    table.post("armor-cells/", by="ann", artifact=suit, cell=cells)
    assert cell(table, suit, "points", "core_age") == (50, 0)
    assert table.get(f"artifacts/{cells}/")["quantity"] == 1


def test_a_cell_goes_into_one_suit_of_a_stack(table):
    suits = table.new("artifacts/", name="Scout armor", quantity=3)
    fitted = table.post("armor-cells/", artifact=suits)["result"]["suit"]
    assert [each["id"] for each in table.list("suits/")] == [fitted]
    assert table.get(f"artifacts/{suits}/")["quantity"] == 2


def test_players_do_not_know_an_unidentified_suit_for_one(table, suit):
    table.patch(f"artifacts/{suit}/", identified=False)
    table.clock(2)
    assert table.list("suits/", by="ann") == table.list("events/?kind=suit_days", by="ann") == []
    assert cell(table, suit, "points") == (49,)


def test_a_suit_pays_for_a_boost_or_there_is_none(table, suit):
    table.patch("", house_rules={"shield_system": "regenerating"})
    [shield] = table.post("new-shields/", strength=50)["result"]["shields"]
    fly(table, suit, 23)
    table.post("shield-boosts/", shield=shield, steps=3, suit=suit)
    assert table.refusal("shield-boosts/", shield=shield, steps=2, suit=suit) == "not_enough_power"
    assert (cell(table, suit, "points"), table.list("shields/")[0]["boost"]) == ((1,), 3)


def test_switched_off_it_leaves_no_trace_and_loses_nothing(table, suit):
    wearer = table.get(f"suits/{suit}/")["holder"]
    table.patch("", house_rules={"power_points": False})
    table.clock(9)
    for path in (
        "",
        "rules/",
        "journal/?minor=true",
        f"characters/{wearer}/",
        f"artifacts/{suit}/",
    ):
        words = ("Powered armor", "Force shields", "atomic cell")
        assert not [word for word in words if word in table.page(path)]
    table.call("GET", "shields/", 404)
    table.patch("", house_rules={"power_points": True})
    assert cell(table, suit) == (50, 50, False)


def test_a_rifle_a_cell_or_a_spare_part_is_no_suit(table, suit):
    others = [table.new("artifacts/", catalog=key) for key in ("laser-rifle", "a-cell")]
    others += table.post("caches/", rolls=[86, 1])["result"]["artifacts"]
    assert [table.refusal("armor-cells/", artifact=each) for each in others] == ["not_a_suit"] * 3
    form = table.page("record/armor-cells/")
    assert [name in form for name in ("Scout armor", "Laser rifle", "Spare")] == [
        True,
        False,
        False,
    ]


def test_neither_a_broken_cell_nor_a_broken_suit_works(table, suit):
    broken = table.new("artifacts/", catalog="a-cell", functional=False)
    assert table.refusal("armor-cells/", artifact=suit, cell=broken) == "not_functional"
    table.patch(f"artifacts/{suit}/", functional=False)
    assert table.refusal("suit-actions/", suit=suit, use="laser") == "not_functional"


def test_a_rope_is_not_offered_as_a_suit(table, suit):
    table.new("artifacts/", name="Rope")
    table.new("artifacts/", name="Mark IV", tags=["armor"])
    page = table.page("record/armor-cells/")
    assert [name in page for name in ("Rope", "Mark IV", "Scout armor")] == [False, True, True]


def test_a_suit_offers_only_what_it_can_do_and_says_when_it_does_not_work(table, suit):
    table.post("suit-actions/", suit=suit, use="laser", amount=49)
    page = table.page(f"suits/{suit}/", by="ann")
    assert ("Laser: " in page, "Flight: " in page) == (True, False)
    table.patch(f"artifacts/{suit}/", functional=False)
    page = table.page(f"suits/{suit}/", by="ann")
    assert ("Laser: " in page, "It does not work" in page) == (False, True)
