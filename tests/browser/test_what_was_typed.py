import pytest
from playwright.sync_api import expect

from tests.browser.steps import follow, press
from tests.support.table import Table, user
from tests.support.words import says


@pytest.fixture
def table(transactional_db):
    table = Table()
    table.party = [table.adult(table.haven, name=name) for name in ("Mara", "Tobin", "Inés")]
    table.trip = table.new("adventures/", name="The marsh")
    table.screen = table.url(f"adventures/{table.trip}/")
    return table


def box(page, name):
    return page.locator(f"#form [name='{name}']")


def type_a_fight(page, table):
    page.goto(table.screen)
    page.get_by_role("group", name="Who fought").get_by_label("Tobin").uncheck()
    for row in range(3):
        box(page, f"foes.{row}.name").fill(f"Hoop {row}")
        box(page, f"foes.{row}.hit_points").fill("10")


def expect_the_fight(page):
    expect(box(page, "foes.2.name")).to_have_value("Hoop 2")
    expect(page.locator("#preview")).to_contain_text("300 points ÷ 2 = 150 each")


def test_a_fight_survives_until_it_is_saved(visit, table):
    page = visit(user("gm"))
    type_a_fight(page, table)
    follow(page, "Special")
    expect(box(page, "reason")).to_be_visible()
    follow(page, "Combat")
    expect_the_fight(page)
    page.reload()
    expect_the_fight(page)
    page.goto(table.url("journal/"))
    page.go_back()
    expect_the_fight(page)
    press(page, "+1 day", then="Day 2")
    expect_the_fight(page)

    press(page, "Add to the adventure", then="Added: Fought")
    page.reload()
    expect(box(page, "foes.0.name")).to_have_value("")
    assert not says(page.evaluate("JSON.stringify(sessionStorage)"), "Hoop")


@pytest.mark.parametrize(("next_user", "kept"), [("gm", True), ("ann", False)])
def test_it_outlasts_a_sign_in_but_is_not_left_for_another_user(visit, table, next_user, kept):
    account = user(next_user)
    account.set_password("correct horse")
    account.save()
    page = visit(user("gm"))
    type_a_fight(page, table)
    page.context.clear_cookies(name="sessionid")
    page.reload()
    page.get_by_label("Username").fill(next_user)
    page.get_by_label("Password").fill("correct horse")
    press(page, "Sign in", then="The marsh")
    if kept:
        expect_the_fight(page)
        page.goto("/account/")
        press(page, "Sign out")
        expect(page.get_by_label("Password")).to_be_visible()
    assert not says(page.evaluate("JSON.stringify(sessionStorage)"), "Hoop")


def test_back_keeps_a_robot_s_design(visit, table):
    page = visit(user("ann"))
    page.goto(table.url("robot-designs/new/"))
    page.get_by_label("Name").first.fill("Tin")
    page.get_by_role("button", name="Fit ").first.click()
    expect(page.get_by_role("button", name="Remove ")).to_have_count(1)
    page.goto(table.url("journal/"))
    page.go_back()
    expect(page.get_by_role("button", name="Remove ")).to_have_count(1)
    expect(page.get_by_label("Name").first).to_have_value("Tin")


def test_a_kept_story_does_not_overwrite_a_newer_one(visit, table):
    night = table.new("nights/", adventure=table.trip)
    page = visit(user("gm"))
    page.goto(table.url(f"nights/{night}/edit/"))
    page.get_by_label("Story").fill("Mine")
    table.patch(f"nights/{night}/", story="Theirs")
    page.reload()
    expect(page.get_by_label("Story")).to_have_value("Mine")
    press(page, "Save", then="It is now: Theirs")
    press(page, "Save", then="A game night of")
    assert table.get(f"nights/{night}/")["story"] == "Mine"


def test_clearing_a_name_takes_back_what_it_filled_in(visit, table):
    table.post("creatures/", name="Hoop", hit_dice="15d6", kind="mutated_animal")
    page = visit(user("gm"))
    page.goto(table.screen)
    box(page, "foes.0.name").fill("Hoop")
    expect(box(page, "foes.0.hit_points")).to_have_value("15d6")
    box(page, "foes.0.name").fill("")
    expect(box(page, "foes.0.hit_points")).to_have_value("")
    expect(box(page, "foes.0.kind")).to_have_value("other")


def test_at_an_open_table_the_roll_is_called_once_by_searching(visit, table):
    for number in range(11):
        table.adult(name=f"Extra {number}")
    page = visit(user("gm"))
    page.goto(table.screen)
    search = page.locator("#tonight").get_by_role("searchbox")
    search.fill("ines")
    search.press("Enter")
    expect(page.locator("#tonight summary")).to_contain_text("Inés")
    for name in ("Mara", "Tobin"):
        page.locator("#tonight").get_by_label(name, exact=True).check()
    expect(page.locator("#tonight summary")).to_contain_text("Inés, Mara, Tobin")
    expect(page.locator("#id-participants :checked")).to_have_count(3)
    follow(page, "Special")
    expect(page.locator("#id-characters :checked")).to_have_count(3)
