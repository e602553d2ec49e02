from playwright.sync_api import expect

from tests.browser.steps import press, scrolls_sideways
from tests.support.table import user


def test_the_gm_rolls_a_cache_on_a_phone_and_a_player_loads_it(table, visit):
    rex = table.adult(table.haven, player="ann")
    blaster = table.new("artifacts/", catalog="mark-v-blaster", holder=rex, powered=False)

    gm = visit(user("gm"), width=360)
    gm.goto(table.url("caches/?d100 Type of cache=100&seed=cellar"))
    gm.get_by_label("Your choice").select_option(label="ammunition")
    gm.get_by_role("button", name="Use these dice").click()
    gm.get_by_label("Sets of ammunition d100").fill("80")
    gm.keyboard.press("Enter")
    gm.get_by_label("Sets of ammunition, 1d10").fill("10")
    gm.keyboard.press("Enter")
    expect(gm.locator("#finds")).to_contain_text("10 × C-cell")
    assert not scrolls_sideways(gm)
    gm.get_by_role("button", name="Keep as party loot").click()
    expect(gm.get_by_role("heading", name="found a cache of ammunition")).to_be_visible()

    ann = visit(user("ann"), width=360)
    ann.goto(table.url(f"artifacts/{blaster}/"))
    press(ann, "Load")
    ann.get_by_role("button", name="Fire").click()
    expect(ann.locator("#power")).to_contain_text("Shots left: 5")
    expect(ann.locator("#power")).to_contain_text("9 × C-cell")
