import pytest

from campaign.webhooks import queue
from campaign.webhooks.models import Webhook

URL = "https://hooks.example/renown"


@pytest.mark.parametrize(
    ("url", "format"),
    [("https://ptb.discord.com/api/webhooks/1/a", "discord"), ("https://notdiscord.com/", "json")],
)
def test_an_address_is_enough(table, lookups, url, format):
    webhook = table.post("webhooks/", url=url)
    assert (webhook["format"], len(webhook["topics"]), webhook["active"]) == (format, 4, True)
    assert lookups == []


def test_a_private_address_is_refused_and_the_form_keeps_it(table):
    assert "not a public address" in table.faults("webhooks/", url="http://10.1.2.3/")["url"]
    form = {"url": "http://10.1.2.3/", "topics": "rank.reached"}
    page = table.submit("webhooks/", form).text
    assert "not a public address" in page
    assert 'value="http://10.1.2.3/"' in page
    assert not Webhook.objects.exists()


def test_a_campaign_has_at_most_ten(table):
    for _ in range(10):
        table.post("webhooks/", url=URL)
    assert table.refusal("webhooks/", url=URL) == "too_many_webhooks"


@pytest.mark.parametrize("path", ["", "{}/", "{}/deliveries/"])
def test_a_player_sees_none_of_it(table, path):
    webhook = table.new("webhooks/", url=URL)
    table.call("GET", f"webhooks/{path.format(webhook)}", 403, by="ann")


def test_the_test_button_queues_one_message_and_the_log_shows_how_it_went(table, receiver):
    path = f"webhooks/{table.new('webhooks/', url=receiver.url)}/"
    table.submit(path, {})
    table.post(f"{path}test/")
    assert receiver.all_heard() == []
    delivery = queue.claim()
    queue.settle(delivery, queue.send(delivery))
    [logged] = table.list(f"{path}deliveries/")
    assert (logged["topic"], logged["state"]) == ("webhook.test", "delivered")
    assert "204 No Content" in table.page(path)


def test_switching_off_drops_what_was_waiting(table):
    path = f"webhooks/{table.new('webhooks/', url=URL)}/"
    table.post(f"{path}test/")
    table.patch(path, active=False)
    assert queue.claim() is None
    assert table.refusal(f"{path}test/") == "switched_off"


def test_a_stopped_webhook_can_be_given_a_new_address(table):
    path = f"webhooks/{table.new('webhooks/', url=URL)}/"
    Webhook.objects.update(active=False, stopped_by="404 Not Found")
    assert "answered 404 Not Found" in table.page(path)
    table.submit(f"{path}edit/", {"url": f"{URL}/2", "topics": "rank.reached", "active": "on"})
    mended = table.get(path)
    assert (mended["url"], mended["active"], mended["stopped_by"]) == (f"{URL}/2", True, "")


def test_a_webhook_is_deleted_by_page_or_api(table):
    first, second = (table.new("webhooks/", url=URL) for _ in range(2))
    table.submit(f"webhooks/{first}/delete/", {})
    table.call("DELETE", f"webhooks/{second}/", 204)
    assert table.list("webhooks/") == []
