import pytest
from playwright.sync_api import expect

from tests.support.table import Table, user

NAMES = ["Mara", "Tobin", "Ash", "Krell", "Juno", "Fenn", "Dace", "Sorrel"]


@pytest.fixture
def night(transactional_db):
    table = Table()
    table.party = [table.adult(table.haven, name=name) for name in NAMES]
    table.patch(f"characters/{table.party[0]}/", player="ann")
    table.award(table.party[0], table.haven, 2_000)
    table.trip = table.new("adventures/", name="Androids", patron=table.haven)
    return table


class Hands:
    """Counts each click and each field that is typed in or chosen from."""

    def __init__(self, page):
        self.page, self.count, self.deeds = page, 0, 0

    def type(self, **fields):
        for name, value in fields.items():
            self.count += 1
            self.page.locator(f"#form [name='{name}']").fill(str(value))

    def foe(self, row, outcome=None, **fields):
        self.type(**{f"foes.{row}.{name}": value for name, value in fields.items()})
        if outcome:
            self.count += 1
            self.page.locator(f"[name='foes.{row}.outcome']").select_option(outcome)

    def fell(self, *names):
        for name in names:
            self.count += 1
            self.page.get_by_role("group", name="Who fell").get_by_label(name).check()

    def tick(self, label):
        self.count += 1
        self.page.get_by_label(label).check()

    def tab(self, name):
        self.count += 1
        self.page.get_by_role("link", name=name, exact=True).click()
        expect(self.page.locator(".tabs [aria-current]")).to_have_text(name)

    def add(self):
        self.count, self.deeds = self.count + 1, self.deeds + 1
        self.page.get_by_role("button", name="Add to the adventure").click()
        expect(self.page.locator("#so-far .n")).to_have_count(self.deeds)


def test_a_game_night_takes_at_most_45_actions_and_reaches_a_player_s_phone(visit, night):
    phone = visit(user("ann"), width=360)
    phone.goto(night.url(f"characters/{night.party[0]}/"))
    desk = visit(user("gm"))
    desk.goto(night.url(f"adventures/{night.trip}/"))
    desk.evaluate("window.stayed = true")
    hands = Hands(desk)

    hands.type(summary="Workers on the trail")
    hands.foe(0, "captured", count=4, name="Worker", hit_points=15)
    expect(desk.locator("#preview")).to_contain_text("600 points ÷ 8 = 75 each")
    hands.add()

    expect(desk.get_by_label("Summary")).to_be_focused()
    hands.type(summary="Ambush on the mountain road")
    hands.foe(0, count=6, name="Warrior", hit_points=20)
    hands.foe(1, "fled", count=2, name="Warrior", hit_points=20)
    hands.foe(2, "fled", name="Thinker", hit_points=15)
    hands.fell("Fenn", "Dace", "Sorrel")
    hands.tick("Mark the fallen dead")
    hands.add()

    # The five survivors are ticked already, and these foes fill their own rows.
    hands.type(summary="The thinker's chamber")
    hands.foe(0, name="Thinker")
    hands.foe(1, count=4, name="warrior")
    hands.foe(2, "captured", count=2, name="Worker")
    hands.fell("Juno")
    hands.tick("Mark the fallen dead")
    hands.add()

    hands.tab("Mission")
    hands.type(reason="Found the androids", points=50)
    hands.add()
    hands.tab("Special")
    hands.type(reason="Fooled the wall guards", points=400)
    expect(desk.locator("#preview")).to_contain_text("→ Rank 2")
    hands.add()

    assert hands.count <= 45
    assert desk.evaluate("window.stayed")
    shares = ["75 each", "240 each", "312.50 each", "50 each", "400 each"]
    expect(desk.locator("#so-far .n")).to_have_text(shares)
    expect(phone.locator("main")).to_contain_text("2,000 of 3,000")

    desk.get_by_role("link", name="Close and announce").click()
    expect(desk.locator("#preview")).to_contain_text("+1,077.50")
    desk.get_by_role("button", name="Close and announce").click()
    expect(desk.get_by_role("heading", name="New ranks")).to_be_visible()
    expect(phone.get_by_text("new rank")).to_be_visible(timeout=5_000)
    expect(phone.locator("main")).to_contain_text("77.50 of 6,000")
    phone.get_by_text("The thinker's chamber").click()
    expect(phone.get_by_text("shared by 4 survivors = 312.50")).to_be_visible()


def test_a_fight_is_recorded_without_javascript(visit, night):
    page = visit(user("gm"), java_script_enabled=False)
    page.goto(night.url(f"adventures/{night.trip}/"))
    page.locator("[name='foes.0.hit_points']").fill("60")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#preview")).to_contain_text("75 each")
    page.locator("[name='foes.0.hit_points']").press("Enter")
    expect(page.locator("#so-far .n")).to_have_text(["75 each"])


def test_when_a_request_fails_the_page_says_so_and_keeps_what_was_typed(visit, night):
    page = visit(user("gm"))
    page.goto(night.url("communities/new/"))
    page.get_by_label("Name", exact=True).fill("Cambol")
    save = page.get_by_role("button", name="Save")

    page.route("**/communities/new/", lambda route: route.abort(), times=1)
    save.click()
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    visit.faults.clear()

    page.context.clear_cookies(name="sessionid")
    save.click()
    expect(page.locator("#trouble")).to_contain_text("sign-in has expired")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Cambol")
    visit.faults.clear()


def test_back_shows_no_secret_once_they_are_hidden(visit, night):
    spy = night.adult(night.alliance["seekers"], secret=True, name="Ione")
    page = visit(user("gm"))
    page.goto(night.url("adventures/"))  # for the CSRF cookie, whose arrival would void the cache
    page.goto(night.url())
    expect(page.locator("main")).to_contain_text("Seekers")
    page.goto(night.url(f"characters/{spy}/"))
    page.get_by_text("Menu").click()
    page.get_by_role("button", name="Hide secrets on this screen").click()
    expect(page.locator(".banner")).to_be_visible()
    while page.go_back() and page.url.startswith("http"):
        assert "Seekers" not in page.content()
    assert page.url == "about:blank"


def test_a_request_reaches_the_adventure_screen_and_spares_what_is_typed(visit, night):
    rifle = night.new("artifacts/", catalog="laser-rifle", holder=night.party[0])
    page = visit(user("gm"))
    page.goto(night.url(f"adventures/{night.trip}/"))
    page.get_by_label("Summary").fill("Half a thought")
    gift = {"artifact": rifle, "character": night.party[0], "community": night.haven}
    night.post("requests/turn-ins/", by="ann", **gift)
    expect(page.get_by_role("button", name="Approve")).to_be_visible()
    expect(page.get_by_label("Summary")).to_have_value("Half a thought")
    expect(page.get_by_label("Summary")).to_be_focused()
