from playwright.sync_api import expect

from tests.support.table import Table, user


def test_the_slash_key_opens_the_box_and_the_arrows_choose_a_result(visit):
    table = Table()
    for name in ("Mara Voss", "Márat"):
        table.adult(table.haven, name=name)
    page = visit(user("bob"))
    page.goto(table.url("journal/"))
    page.keyboard.press("/")
    page.keyboard.type("mara")
    expect(page.get_by_role("listbox").get_by_role("option").nth(1)).to_contain_text("Márat")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_contain_text("Márat")
