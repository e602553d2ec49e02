"""One night, counted: two fights, three days, a special award, a haul and a turn-in."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import scrolls_sideways
from tests.support.table import Table, user

NAMES = ["Ash", "Juno", "Krell", "Mara", "Tobin"]
FINDS = [("Laser rifle", "Mara"), ("Trek gun", "Tobin"), ("Smart dart", "Ash")]


@pytest.fixture
def table(transactional_db):
    table = Table()
    table.party = {name: table.adult(table.haven, name=name) for name in NAMES}
    table.trip = table.new("adventures/", name="The marsh", patron=table.haven)
    return table


class Hands:
    """Counts every click, every field that is typed in or chosen from, and every page load."""

    def __init__(self, page, table):
        self.page, self.inputs, self.loads = page, 0, 0
        page.goto(table.url(f"adventures/{table.trip}/"))
        page.on("load", self._loaded)

    def _loaded(self, _):
        self.loads += 1

    def type(self, name, value):
        self.inputs += 1
        self.page.locator(f"input[name='{name}']:not([type=hidden])").fill(str(value))

    def choose(self, name, label):
        self.inputs += 1
        self.page.locator(f"[name='{name}']").select_option(label=label)

    def click(self, role, name):
        self.inputs += 1
        self.page.get_by_role(role, name=name, exact=True).click()

    def open(self, link):
        key = self.page.locator("#form [name=key]")
        before = key.input_value()
        self.click("link", link)
        expect(key).not_to_have_value(before)

    def send(self, button, notice):
        self.click("button", button)
        expect(self.page.get_by_role("status").first).to_contain_text(notice)

    def add(self, notice):
        self.send("Add to the adventure", notice)

    def days_pass_and_all_are_awarded(self):
        self.type("days", 3)
        self.send("Pass", "from day 1 to day 4")
        self.open("Special")
        self.type("reason", "Crossed the marsh by night")
        self.type("points", 200)
        self.add("Crossed the marsh")

    def share_out_and_turn_in(self):
        for row, (_, taker) in enumerate(FINDS):
            self.choose(f"finds.{row}.character", taker)
        self.send("Record now", "+80 Ð for")
        self.open("turn in Laser rifle")
        self.send("Record now", "Mara gave Laser rifle to Haven")


def check(table, hands, most):
    assert hands.inputs <= most
    assert hands.loads == 0
    assert not scrolls_sideways(hands.page)
    table.post(f"adventures/{table.trip}/close/")
    # 4 × 15 HP and 110 HP make 1,700 points, so 340 each. The award adds 200.
    assert table.standing(table.party["Juno"], table.haven) == (1, "540.00")
    assert [each["domars"] for each in table.list("purses/")] == ["0.00", *["80.00"] * 5]
    held = {(each["name"], each["holder"]) for each in table.list("artifacts/")}
    assert held == {(item, table.party[taker]) for item, taker in FINDS[1:]}
    kinds = [each["kind"] for each in table.list(f"events/?adventure={table.trip}")]
    assert kinds == ["close", "turn_in", "haul", "award", "combat", "combat"]


def test_a_night_takes_at_most_40_inputs_and_no_page_load(visit, table):
    hands = Hands(visit(user("gm")), table)
    hands.type("foes.0.count", 4)
    hands.type("foes.0.name", "workers")
    hands.type("foes.0.hit_points", 15)
    hands.add("4 workers")
    hands.type("foes.0.name", "lurkers")
    hands.type("foes.0.hit_points", "22, 19, 25, 20, 24")
    hands.add("5 lurkers")
    hands.days_pass_and_all_are_awarded()
    hands.open("Haul")
    for row, (item, _) in enumerate(FINDS):
        hands.type(f"finds.{row}.item", item)
    hands.type("domars", 400)
    hands.share_out_and_turn_in()
    check(table, hands, most=40)


def test_a_prepared_night_takes_at_most_20_even_on_a_phone(visit, table):
    fights = {
        "Workers": {"count": 4, "hit_points": 15},
        "Lurkers": {"hit_points": [22, 19, 25, 20, 24]},
    }
    for name, foe in fights.items():
        table.post("prepared-encounters/", adventure=table.trip, name=name, foes=[foe])
    finds = [{"item": item} for item, _ in FINDS]
    table.post("prepared-hauls/", adventure=table.trip, name="The wreck", finds=finds, domars=400)

    hands = Hands(visit(user("gm"), width=360), table)
    for name in fights:
        hands.open(f"It happened : {name}")
        hands.add(name)
    hands.days_pass_and_all_are_awarded()
    hands.open("Found : The wreck")
    hands.share_out_and_turn_in()
    check(table, hands, most=20)


def test_nothing_in_a_foe_s_row_is_clipped_at_a_desk(visit, table):
    page = Hands(visit(user("gm")), table).page
    page.locator("[name='foes.0.name']").fill("Wanderer (Restorationists)")
    page.locator("[name='foes.0.hit_points']").fill("22, 19, 25, 20, 24")
    clipped = page.locator(".entry").first.evaluate("""row => {
        const boxes = [...row.querySelectorAll("input")].filter(e => e.scrollWidth > e.clientWidth);
        const menus = [...row.querySelectorAll("select")].filter(menu => {
            const width = menu.offsetWidth;
            menu.style.width = "max-content";
            return menu.offsetWidth > width;
        });
        return [...boxes, ...menus].map(each => each.name);
    }""")
    assert clipped == []
