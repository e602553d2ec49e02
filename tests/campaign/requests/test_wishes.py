"""A request reads as a sentence."""

import pytest

from campaign.requests import selectors


@pytest.fixture
def mara(table):
    return table.adult(table.haven, rank=3, name="Mara", player="ann")


def read(table):
    return [[each.sentence, *each.particulars] for each in selectors.waiting(table.viewer("ann"))]


def test_each_kind_of_request_is_a_sentence(table, mara):
    rifles = table.new(
        "artifacts/", catalog="laser-rifle", holder=mara, quantity=3, identified=True
    )
    mill = table.new("bases/", community=table.haven, name="the mill", tech_level=3)
    for kind, asked in [
        ("turn-ins", {"artifact": rifles, "quantity": 2, "community": table.haven}),
        ("sales", {"artifact": rifles}),
        ("loans", {"base": mill, "name": "Rope", "price": 5, "tech_level": 1}),
        ("purchases", {"name": "Lamp", "quantity": 4}),
        ("join-attempts", {"alliance": table.alliance["seekers"], "secret": True}),
    ]:
        table.post(f"requests/{kind}/", by="ann", character=mara, **asked)
    assert read(table) == [
        ["Mara asks to give 2 × Laser rifle to Haven"],
        ["Mara asks to sell Laser rifle", "The whole stack."],
        ["Mara asks to borrow Rope at the mill", "Said to cost 5 Ð each."],
        ["Mara asks to buy 4 × Lamp"],
        ["Mara asks to join Seekers in secret"],
    ]


def test_it_names_an_unknown_item_only_by_its_looks(table, mara):
    tube = {"catalog": "laser-rifle", "identified": False, "appearance": "a long tube"}
    thing = table.new("artifacts/", holder=mara, **tube)
    table.post("requests/sales/", by="ann", character=mara, artifact=thing, quantity=1)
    assert read(table) == [["Mara asks to sell a long tube"]]


def test_it_names_an_entry_of_the_catalog_and_the_gms_own_too(table, mara):
    lantern = table.post("catalog/", name="Cold lantern", price=200)["key"]
    table.post("purse-adjustments/", characters=[mara], domars=100_000, reason="Savings")
    table.patch("", house_rules={"open_catalog": True})
    for key in (lantern, "laser-rifle"):
        table.post("requests/purchases/", by="ann", character=mara, catalog=key, quantity=2)
    assert read(table) == [
        ["Mara asks to buy 2 × Cold lantern"],
        ["Mara asks to buy 2 × Laser rifle"],
    ]
