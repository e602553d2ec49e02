"""A stack on a phone with a slow line."""

from playwright.sync_api import expect

from tests.artifacts.support import held
from tests.support.table import Table, user


def test_quick_shots_all_come_from_one_blaster_and_the_page_follows_it(visit):
    table = Table()
    mara = table.adult(name="Mara", player="ann")
    blasters = table.new("artifacts/", catalog="mark-v-blaster", quantity=3, holder=mara)
    page = visit(user("ann"), width=360)
    page.goto(table.url(f"artifacts/{blasters}/"))
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    slow = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
    line.send("Network.emulateNetworkConditions", slow)

    for _ in range(3):
        page.get_by_role("button", name="Fire").click()
    expect(page.get_by_text("Shots left: 3").last).to_be_visible(timeout=20_000)
    expect(page.get_by_text("Mara holds 1")).to_be_visible()
    assert blasters not in page.url
    assert held(table) == {mara: [("Mark V blaster", 1), ("Mark V blaster", 2)]}
