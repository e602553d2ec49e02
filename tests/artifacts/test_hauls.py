"""Hauls, purchases, and what else belongs to an adventure without waiting for it."""

import pytest


@pytest.fixture
def trip(table):
    return table.new("adventures/", name="The marsh", patron=table.haven)


def held(table, by="gm"):
    return [(e["name"], e["quantity"], e["holder"]) for e in table.list("artifacts/", by)]


def purses(table):
    return {each["character"]: each["domars"] for each in table.list("purses/")}


def test_a_haul_is_shared_out_and_the_remainder_stays_with_the_party(table, trip):
    party = ash, bo, cy = [table.adult(name=name) for name in ("Ash", "Bo", "Cy")]
    finds = [
        {"item": "laser RIFLE", "quantity": 2, "character": ash},
        {"item": "laser-rifle"},
        {"item": "Brass key", "character": bo},
    ]
    haul = table.post(
        "hauls/", adventure=trip, finds=finds, domars=400, split_evenly=True, characters=party
    )
    assert haul["summary"] == "Found 2 × Laser rifle, Laser rifle, Brass key and 400 Ð"
    assert [each["code"] for each in haul["warnings"]] == ["not_in_catalog"]
    assert held(table, "ann") == [
        ("Laser rifle", 2, ash),
        ("Laser rifle", 1, None),
        ("Brass key", 1, bo),
    ]
    assert purses(table) == {None: "1.00", ash: "133.00", bo: "133.00", cy: "133.00"}
    table.void(haul["id"])
    assert held(table) == []
    assert set(purses(table).values()) == {"0.00"}


def test_a_haul_is_previewed_by_name_and_costs_what_keeping_loot_does(table):
    seekers = table.alliance["seekers"]
    seeker, rifles = table.adult(seekers), {"item": "Laser rifle", "quantity": 2}
    stack = table.new("artifacts/", catalog="laser-rifle", quantity=2)
    share = table.preview("loot-shares/", artifact=stack, character=seeker)
    haul = table.preview("hauls/", finds=[rifles | {"character": seeker}])
    assert haul["details"] == ["Rex took 2 × Laser rifle"]
    assert haul["lines"] == share["lines"] != []


def test_a_prepared_haul_shows_nowhere_until_it_is_found(table):
    plan = table.new("adventures/", name="The vault", planned=True)
    finds = [{"item": "Laser rifle", "identified": False}]
    vault = table.new("prepared-hauls/", adventure=plan, name="The vault", finds=finds, domars=9)
    assert table.refusal(f"prepared-hauls/{vault}/happened/") == "not_started"
    table.patch(f"adventures/{plan}/", planned=False)
    assert held(table) == []
    found = table.new(f"prepared-hauls/{vault}/happened/")
    assert "Laser" not in str(table.get(f"events/{found}/", by="ann"))
    assert held(table) == [("Laser rifle", 1, None)]


def test_a_purchase_takes_domars_and_gives_the_item_as_one_event(table, trip):
    rex = table.adult(table.haven)
    rope = {"character": rex, "name": "Rope", "price": 30, "quantity": 2, "adventure": trip}
    assert table.refusal("purchases/", **rope) == "not_enough_domars"
    assert table.refusal("purchases/", character=rex, name="Rope") == "priceless"
    table.post("purse-adjustments/", characters=[rex], domars=100, reason="Savings")
    bought = table.new("purchases/", **rope)
    assert (held(table), purses(table)[rex]) == ([("Rope", 2, rex)], "40.00")
    table.void(bought)
    assert (held(table), purses(table)[rex]) == ([], "100.00")


def test_the_purchase_form_starts_from_the_shopping_roll(table):
    _unlucky, lucky = party = [table.adult(), table.adult(table.haven, rank=5)]
    mill = table.new("bases/", community=table.haven, name="The mill", tech_level=2)
    table.post("shopping-rolls/", characters=party, base=mill, chance=10, roll=20)
    form = table.browser().get(table.url("record/purchases/")).context["form"]
    assert (form["character"].text, form["base"].text) == (lucky, mill)


def test_a_turn_in_pays_at_once_and_its_rank_is_in_the_recap(table, trip):
    rex = table.adult(table.haven)
    idol = table.new("artifacts/", name="Idol", value_points=3_500, adventure=trip)
    gift = table.new(
        "turn-ins/", adventure=trip, artifact=idol, character=rex, community=table.haven
    )
    assert table.standing(rex, table.haven, by="ann") == (2, "500.00")
    assert [each["id"] for each in table.list(f"events/?adventure={trip}", by="ann")] == [gift]
    table.post("nights/", adventure=trip, story="It *rained*.")
    table.post(f"adventures/{trip}/close/")
    for page in (f"adventures/{trip}/", f"adventures/{trip}/recap/"):
        told = table.page(page, by="ann")
        for words in ("New ranks", "Finds", "Rex gave Idol to Haven", "+3,500", "<em>rained</em>"):
            assert words in told
