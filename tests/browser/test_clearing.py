"""An open page clears itself when its viewer may no longer see what it shows."""

from playwright.sync_api import expect

from campaign.seats.models import PartyLink
from tests.browser.steps import press
from tests.support.table import Table, user


def test_hiding_secrets_clears_another_tab(visit):
    table = Table()
    spy = table.adult(table.alliance["seekers"], secret=True, notes="Reports to the Seekers")
    first = visit(user("gm"))
    second = first.context.new_page()
    first.goto(table.url())
    second.goto(table.url(f"characters/{spy}/edit/"))
    expect(second.locator("main")).to_contain_text("Reports to the Seekers")
    first.locator(".bar .menu summary").click()
    press(first, "Hide secrets on this screen")
    expect(second.locator("main")).to_contain_text("not shown while you are hiding secrets")


def test_losing_a_seat_or_the_party_link_clears_the_page(visit):
    table = Table()
    table.adult(table.haven, name="Mara")
    player, onlooker = visit(user("bob")), visit(None)
    player.goto(table.url())
    onlooker.goto(PartyLink.objects.create(campaign=table.campaign).get_absolute_url())
    table.adult(table.haven, name="Tobin")
    for page in (player, onlooker):
        expect(page.locator("body")).to_contain_text("Tobin")

    table.call("DELETE", f"seats/{table.viewer('bob').seat.id}/", 204)
    table.call("DELETE", "party-link/", 204)
    for page in (player, onlooker):
        expect(page.locator("body")).not_to_contain_text("Mara")
