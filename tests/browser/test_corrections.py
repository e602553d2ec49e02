"""A GM mends what went wrong in moving in."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.support.table import Table, user


@pytest.fixture
def table(transactional_db):
    return Table()


def test_a_missed_secret_and_a_mistyped_day_are_corrected_and_the_move_in_undone(visit, table):
    gm = visit(user("gm"), width=360)
    preview = expect(gm.locator("#preview"))
    gm.goto(table.url("move-in/"))
    gm.get_by_label("Start day").fill("460")
    row = gm.get_by_role("group", name="Row 1")
    row.get_by_label("Name").fill("Ione")
    row.get_by_label("Kind").select_option("humanoid")
    row.get_by_label("Community").select_option(label="Seekers")
    row.get_by_label("Rank").fill("3")
    preview.to_contain_text("Seekers: Rank 3 with 0")
    press(gm, "Move in", "Moved in 1 character")

    gm.goto(table.url(f"characters/{table.list('characters/')[0]['id']}/edit/"))
    gm.get_by_role("link", name="Correct their start…").click()
    gm.get_by_label("A secret member").check()
    gm.get_by_label("Cover").select_option(label="Haven")
    preview.to_contain_text("The other players no longer see their standing with Seekers")
    press(gm, "Correct their start", "Corrected how Ione started")

    gm.get_by_title("Move the clock").click()
    gm.get_by_role("link", name="Correct the day").click()
    gm.get_by_label("Today is really day").fill("46")
    preview.to_contain_text("Day 460 was typed for day 46")
    press(gm, "Correct the day", "Day 460 is now day 46")

    gm.get_by_role("link", name="Moved in 1 character from paper").click()
    gm.get_by_role("link", name="Void…").click()
    expect(gm.locator("main")).to_contain_text("Deleted with it: Ione.")
    gm.get_by_label("Reason").fill("The wrong party")
    press(gm, "Void it", "Voided by gm")
    assert (table.list("characters/"), table.get("")["day"]) == ([], 1)
