from playwright.sync_api import expect

from tests.browser.steps import press, scrolls_sideways
from tests.support.table import Table, user

RUNNER = [
    ("Forest propulsion", None),
    ("Triple logic", None),
    ("Armor 7", None),
    ("Box", "Add a device"),
    ("Vision", "Add a sense"),
    ("Hearing", None),
    ("Power bolts", "Add a weapon"),
]


def test_a_player_builds_the_runner_on_a_phone_and_the_gm_breaks_and_mends_it(visit):
    table = Table()
    ann, gm = visit(user("ann"), width=360), visit(user("gm"), width=360)
    ann.goto(table.url("robot-designs/"))
    ann.get_by_role("link", name="From nothing").click()
    for part, shelf in RUNNER:
        if shelf:
            ann.get_by_text(shelf).click()
        press(ann, f"Fit {part}")
        expect(ann.get_by_role("group", name=part, exact=True)).to_be_visible()

    boosts = ann.get_by_label("Boost")
    boosts.fill("17")
    expect(ann.locator("#figures")).to_contain_text("5 over the 100 power points")
    boosts.fill("16")
    expect(ann.locator("#budgets")).to_contain_text("100 of 100")
    expect(ann.locator("#budgets")).to_be_in_viewport()
    expect(ann.get_by_text("176 KPH, carrying 820 lb")).to_be_visible()
    expect(boosts).to_be_focused()
    assert not scrolls_sideways(ann)
    ann.get_by_label("Name").fill("Whippet")
    press(ann, "Save the design")
    expect(ann.get_by_text("Saved Whippet.")).to_be_visible()

    gm.goto(table.url("robot-designs/"))
    gm.get_by_role("link", name="Accept…").click()
    press(gm, "Record")
    gm.get_by_role("link", name="Whippet's robot sheet").click()
    press(gm, "Lose Power bolts sooner")
    expect(gm.get_by_role("button", name="Lose Box sooner")).to_be_visible()
    gm.get_by_role("link", name="Damage…").click()
    gm.get_by_label("Hit points lost").fill("20")
    expect(gm.locator("#preview")).to_contain_text("Down: power bolts.")
    press(gm, "Record")
    expect(gm.get_by_text("down", exact=True)).to_be_visible()
    assert not scrolls_sideways(gm)

    gm.get_by_role("link", name="Repair…").click()
    expect(gm.locator("#preview")).to_contain_text("2.5 hours, and 15 structure points")
    press(gm, "Record")
    expect(gm.get_by_text("80 of 80 hit points")).to_be_visible()
    expect(gm.get_by_text("85 structure")).to_be_visible()
