"""On a phone: equip Julian, drain a suit, take a hit on a shield and roll a cache."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import follow, press
from tests.support.table import Table, user

RATINGS = {"Lifestyle": 2, "Spending cash": 1, "Weapons": 7, "Armor": 6, "Vehicles": 4, "Tools": 3}
GEAR = [
    ("Scout armor", "armor", "VII", 1),
    ("Lathe", "tools", "III", 1),
    ("Kit", "tools", "II", 5),
    ("Lamp", "tools", "1", 3),
]


@pytest.fixture
def table(transactional_db):
    return Table(gear_points=True, power_points=True)


def equip_julian(ann):
    follow(ann, "Loadout")
    follow(ann, "Add gear…")
    for number, gear in enumerate(GEAR, 1):
        row = ann.get_by_role("group", name=f"Row {number}")
        for label, typed in zip(("Name", "Category", "Caliber", "No."), gear, strict=True):
            box = row.get_by_label(label)
            (box.select_option if label == "Category" else box.fill)(str(typed))
    press(ann, "Record", then="0 of 23 Gear Points")

    follow(ann, "Spread Gear Points…")
    for name, rating in RATINGS.items():
        ann.get_by_role("group", name=name).get_by_label("Rating").fill(str(rating))
    expect(ann.locator("#preview")).to_contain_text("32 / 30")
    expect(ann.locator("#budget")).to_contain_text("23 of 23")
    ann.locator("#form .actions").evaluate("actions => actions.scrollIntoView()")
    expect(ann.locator("#budget")).to_be_in_viewport()
    press(ann, "Save the ratings", then="Loadout of Julian")
    tools = ann.get_by_role("region", name="Tools")
    expect(tools).to_contain_text("To mend it, stow 1 × Kit.")
    tools.get_by_role("listitem").filter(has_text="Kit").get_by_text("Stow one").click()
    expect(tools).to_contain_text("28 / 30")


def drain_the_suit(ann, table):
    table.post("artifacts/", catalog="a-cell")
    ann.goto(table.url("shields/"))
    follow(ann, "Fit a cell to a suit…")
    press(ann, "Record", then="50 / 50")
    follow(ann, "Scout armor")
    press(ann, "Laser: 1 per shot", then="49 / 50")
    press(ann, "Undo", then="50 / 50")
    press(ann, "Flight: 2 per round", then="48 / 50")
    follow(ann, "Recharge early…")
    expect(ann.locator("#preview")).to_contain_text("50 becomes 45")
    follow(ann, "Cancel")
    follow(ann, "Several at once…")
    ann.get_by_label("Action").select_option("flight")
    ann.get_by_label("Amount").fill("24")
    press(ann, "Record", then="0 / 50")
    expect(ann.locator("main")).to_contain_text("powers nothing until it is full")


def fight_a_warbot(gm, table):
    gm.goto(table.url("shields/"))
    follow(gm, "Add a shield…")
    gm.get_by_label("war machine").select_option("warbot")
    press(gm, "Record", then="200 / 200")
    gm.get_by_label("Damage").fill("215")
    press(gm, "Hit", then="15 got through")
    press(gm, "End the round", then="200 / 200")


def roll_a_cache(gm, table):
    gm.goto(table.url("caches/"))
    gm.get_by_label("Seed").fill("7")
    press(gm, "Roll a cache", then="Found:")
    held = len(table.list("artifacts/"))
    finds = gm.locator("#finds li").count()
    gm.get_by_role("button", name="Keep as party loot").click()
    gm.wait_for_url("**/journal/**")
    assert len(table.list("artifacts/")) == held + finds > held


def test_equip_julian_drain_a_suit_and_roll_a_cache(visit, table):
    julian = table.adult(name="Julian", charisma=13, player="ann")
    table.post("gear-budgets/", character=julian, budget_points=12)
    ann, gm = visit(user("ann"), width=360), visit(user("gm"), width=360)
    ann.goto(table.url(f"characters/{julian}/belongings/"))
    equip_julian(ann)
    drain_the_suit(ann, table)
    fight_a_warbot(gm, table)
    roll_a_cache(gm, table)
