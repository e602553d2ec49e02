from playwright.sync_api import expect

from campaign.webhooks.models import Delivery
from tests.browser.steps import scrolls_sideways
from tests.support.table import Table, user


def test_a_gm_takes_the_campaign_out_brings_it_back_and_adds_a_webhook(visit):
    table = Table()
    table.adult(table.haven, name="Tobin")
    page = visit(user("gm"), width=360)

    page.goto(table.url("export/"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the campaign file").click()
    page.get_by_role("link", name="restore it as a new campaign").click()
    assert not scrolls_sideways(page)
    page.get_by_label("Campaign file").set_input_files(download.value.path())
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_text("Ashfall is restored")).to_be_visible()
    expect(page.get_by_role("link", name="Tobin").first).to_be_visible()
    assert table.id not in page.url

    page.goto(table.url("webhooks/"))
    page.get_by_label("Address").fill("https://hooks.example/renown")
    page.get_by_role("button", name="Add the webhook").click()
    page.get_by_role("button", name="Send a test").click()
    expect(page.get_by_text("waiting", exact=True)).to_be_visible()
    # No worker runs here, so this stands in for one.
    Delivery.objects.update(state="delivered", attempts=1, due_at=None)
    expect(page.get_by_text("delivered", exact=True)).to_be_visible()
    assert not scrolls_sideways(page)
