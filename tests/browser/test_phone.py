"""Installed on a phone."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from campaign.accounts.services import issue_token
from tests.support.table import Table, user

KEPT = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map(({url}) => new URL(url).pathname)))).flat()"""


def test_offline_it_says_so_and_has_kept_no_private_page(visit):
    table = Table()
    mara = table.url(f"characters/{table.adult(table.haven, name='Mara', player='ann')}/")
    page = visit(user("ann"), width=360, service_workers="allow")
    page.goto(mara)
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.reload()
    assert [path for path in page.evaluate(KEPT) if "/static/" not in path] == ["/offline/"]

    page.goto("/offline/")  # a page that does not poll
    page.context.route("**/c/**", lambda route: route.abort())
    page.goto(mara)
    expect(page.get_by_role("heading")).to_have_text("No signal")
    page.context.unroute("**/c/**")
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Mara")


def test_its_tabs_are_under_the_thumb_and_its_manifest_names_real_icons(visit):
    page = visit(user("ann"), width=360)
    page.goto(Table().url("journal/"))
    for tab in page.locator(".bar nav a:visible").all():
        box = tab.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] > 800
        assert box["x"] + box["width"] <= 360
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    assert {page.request.get(icon["src"]).status for icon in manifest["icons"]} == {200}


def test_times_are_in_the_readers_zone(visit):
    token, _ = issue_token(user=user("ann"), name="Bot")
    token.created_at = datetime(2030, 3, 1, 22, tzinfo=UTC)
    token.save()
    for zone, day in (("Pacific/Auckland", "2 Mar 2030"), ("America/Denver", "1 Mar 2030")):
        page = visit(user("ann"), timezone_id=zone)
        page.goto("/")
        page.goto("/account/")
        expect(page.get_by_text(f"Made {day}")).to_be_visible()
