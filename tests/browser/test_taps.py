"""Taps and live pages on a phone, on a slow line."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.characters.robots.workshop import in_play
from tests.support.table import Table, user

LASER = "Laser: 1 per shot"
SLOW = 400  # ms for each request


@pytest.fixture
def table(transactional_db):
    return Table(power_points=True)


@pytest.fixture
def phone(visit, table):
    def open_page(name, path, latency=SLOW):
        page = visit(user(name), width=360)
        page.goto(table.url(path))
        line = page.context.new_cdp_session(page)
        line.send("Network.enable")
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        line.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": latency, **speeds}
        )
        return page

    return open_page


@pytest.fixture
def suit(table):
    wearer = table.adult(name="Mara", player="ann")
    armor = table.new("artifacts/", name="Scout armor", holder=wearer)
    return table.post("armor-cells/", artifact=armor)["result"]["suit"]


def shields(table, *names):
    added = (table.post("new-shields/", name=name, strength=50) for name in names)
    return [each["result"]["shields"][0] for each in added]


def settle(page):
    expect(page.locator("body.sending")).to_have_count(0, timeout=20_000)


def double_tap(page, button):
    """Twice before the answer, and a third time just as the page changes under the finger."""
    page.evaluate("""() => {
        const later = setTimeout;
        window.setTimeout = (call, ms) => later(call, ms === 600 ? 3000 : ms);
    }""")  # so that a busy machine's third tap still comes "just" after
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.dblclick(*spot)
    settle(page)
    page.mouse.click(*spot)
    settle(page)


def test_every_deliberate_tap_is_recorded_though_the_player_leaves_at_once(phone, table, suit):
    ann = phone("ann", f"suits/{suit}/")
    for action in (LASER, LASER, "Flight: 2 per round", LASER):
        press(ann, action)
    ann.get_by_role("link", name="shields", exact=True).click()
    ann.wait_for_url("**/shields/")
    assert table.get(f"suits/{suit}/")["points"] == 50 - 3 - 2


def test_a_tap_whose_answer_is_lost_is_recorded_once(phone, visit, table, suit):
    ann = phone("ann", f"suits/{suit}/")
    ann.route("**/record/**", lambda route: (route.fetch(), route.abort()), times=1)
    press(ann, LASER)
    settle(ann)
    expect(ann.locator("main")).to_contain_text("49 / 50")
    assert table.get(f"suits/{suit}/")["points"] == 49
    visit.faults.clear()


def test_a_double_tap_on_undo_voids_one_action(phone, table, suit):
    for _ in range(3):
        table.post("suit-actions/", by="ann", suit=suit, use="laser")
    ann = phone("ann", f"suits/{suit}/")
    double_tap(ann, ann.get_by_role("button", name="Undo"))
    assert table.get(f"suits/{suit}/")["points"] == 48


def test_a_double_tap_on_remove_takes_one_shield(phone, table):
    shields(table, "Alpha", "Beta")
    gm = phone("gm", "shields/")
    double_tap(gm, gm.get_by_role("button", name="Remove").first)
    assert [each["name"] for each in table.list("shields/")] == ["Beta"]


def test_the_builder_takes_each_deliberate_tap_once_and_enter_saves_the_name(phone, table):
    ann = phone("ann", "robot-designs/new/?stock=runner")
    double_tap(ann, ann.get_by_role("button", name="Remove Vision"))
    expect(ann.get_by_role("group", name="Hearing", exact=True)).to_be_visible()
    press(ann, "Remove Box")
    press(ann, "Remove Power bolts")
    ann.get_by_label("Name").fill("Whippet")
    ann.get_by_label("Name").press("Enter")
    expect(ann.get_by_text("Saved Whippet.")).to_be_visible(timeout=20_000)
    [saved] = table.list("robot-designs/")
    left = {"forest-propulsion", "triple-logic", "armor-7", "hearing"}
    assert {each["part"] for each in saved["parts"]} == left


def test_a_live_page_updates_around_what_is_being_typed(phone, table):
    first, second, _ = shields(table, "Alpha", "Beta", "Gamma")
    gm = phone("gm", "shields/")
    beta, gamma = (gm.get_by_role("region", name=name) for name in ("Beta", "Gamma"))
    gamma.get_by_label("Damage").press("7")
    gamma.get_by_label("Damage").press("Backspace")
    beta.get_by_label("Damage").press("1")
    table.post("shield-actions/", shield=first, handling="remove")
    table.post("shield-hits/", shield=second, damage=20)
    expect(beta).to_contain_text("30 / 50", timeout=20_000)
    expect(gm.get_by_role("region", name="Alpha")).to_have_count(0)
    gm.keyboard.type("2\n3\n")
    settle(gm)
    expect(beta).to_contain_text("15 / 50")
    expect(gamma).to_contain_text("50 / 50")


def test_a_refused_tap_says_why_and_keeps_what_was_typed(phone, table):
    shields(table, "Alpha")
    gm = phone("gm", "shields/")
    gm.get_by_label("Damage").fill("1o")
    press(gm, "Hit")
    expect(gm.locator("#trouble")).to_contain_text("Damage: Type a whole number.")
    expect(gm.get_by_label("Damage")).to_have_value("1o")


def test_choosing_another_robot_offers_its_faults(phone, table):
    for name, where in (("Tin", "vision"), ("Zinc", "movement")):
        table.post("robot-breakdowns/", character=in_play(table, name=name), where=where, percent=9)
    gm = phone("gm", "record/robot-repairs/")
    for name, fault in (("Tin", "Vision"), ("Zinc", "Movement")):
        gm.get_by_label("Robot", exact=True).select_option(label=name)
        expect(gm.locator("#id-system option")).to_have_text(["Choose…", fault])
