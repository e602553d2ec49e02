"""A secret member's whole story, and the GM's forms that grow rows."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.support.table import Table, user

KNIGHTS = "Knights of Genetic Purity"


@pytest.fixture
def table(transactional_db):
    return Table()


def test_fail_wait_join_in_secret_earn_double_be_unmasked_be_ejected(visit, table):
    ione = table.adult(table.haven, rank=3, name="Ione", player="ann")
    gm, ann, bob = visit(user("gm")), visit(user("ann"), width=360), visit(user("bob"))
    standing = table.url(f"characters/{ione}/")
    membership = f"{standing}membership/"

    def seen_by(player, tab=standing):
        player.goto(tab)
        return expect(player.locator("main"))

    def open_form(link):
        gm.goto(membership)
        gm.get_by_role("link", name=link).click()

    def try_to_join(roll, then):
        open_form("Join attempt…")
        gm.get_by_label("Alliance", exact=True).select_option(label=KNIGHTS)
        gm.get_by_label("In secret").check()
        gm.get_by_label("Roll (d100)").fill(str(roll))
        press(gm, "Record", then)
        gm.wait_for_url(f"**{membership}")

    try_to_join(76, "turned Ione away")
    seen_by(ann, membership).to_contain_text("The next try is from day 31, or at Rank 4.")
    ann.get_by_role("link", name="Your chances with each alliance").click()
    expect(ann.locator("main")).to_contain_text("This one can be tried from day 91.")

    gm.get_by_title("Move the clock").click()
    gm.get_by_label("To day").fill("31")
    press(gm, "Record")
    expect(gm.locator("#today")).to_contain_text("Day 31")
    try_to_join(75, f"Ione joined {KNIGHTS}")

    gm.goto(table.url("record/combats/"))
    foe = gm.get_by_role("group", name="Row 1")
    foe.get_by_label("HP each").fill("20")
    expect(gm.locator("#preview")).to_contain_text("depends on the foes' kind, left blank")
    foe.get_by_label("Kind").select_option("humanoid")
    expect(gm.locator("#preview")).to_contain_text("× 2: the foes included a humanoid = 400")
    press(gm, "Record")
    gm.wait_for_url("**/journal/*/")
    seen_by(ann).to_contain_text("+400")
    seen_by(bob).to_contain_text("+200")
    for tab in (standing, membership):
        seen_by(bob, tab).not_to_contain_text("Knights")

    open_form("Unmask…")
    press(gm, "Record", "passing as Haven")
    gm.wait_for_url(f"**{membership}")
    seen_by(bob).to_contain_text("+400")

    open_form("Eject…")
    press(gm, "Record", "A wanderer, with no community")
    seen_by(ann, membership).to_contain_text(
        "No alliance takes someone who has ever been sworn to one."
    )
    seen_by(bob).to_contain_text("400 of 3,000")


def test_the_grid_and_the_perk_form_grow_a_row_as_the_last_is_typed_in(visit, table):
    gm = visit(user("gm"), width=360)
    gm.goto(table.url("move-in/"))
    for number in range(1, 6):
        row = gm.get_by_role("group", name=f"Row {number}")
        row.get_by_label("Name").fill(f"Scout {number}")
        row.get_by_label("Kind").select_option("humanoid")
    press(gm, "Move in", "Moved in 5 characters.")

    gm.goto(table.url("alliances/new/"))
    gm.get_by_label("Name").fill("Weeders")
    for number, kind in enumerate(("beating", "recruiting"), 1):
        row = gm.get_by_role("group", name=f"Row {number}")
        row.get_by_label("Kind", exact=True).select_option(kind)
        row.get_by_label("Amount").fill("3")
    expect(gm.locator("#preview")).to_contain_text("3 × the recruit's rank for recruiting.")
    press(gm, "Save", "A Cryptic Alliance")
    expect(gm.locator("main")).to_contain_text("× 3 for beating any foe.")
