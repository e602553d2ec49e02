import json
import re
import threading

import pytest
import standardwebhooks
from django.utils import timezone

from campaign.accounts.models import User
from campaign.models import Campaign
from campaign.webhooks import queue, transport, worker
from campaign.webhooks.models import Delivery, Webhook
from campaign.webhooks.rules.news import News

pytestmark = pytest.mark.postgres  # the queue is a table, claimed by updates


@pytest.fixture
def hook(db, receiver):
    campaign = Campaign.objects.create(name="Haven", owner=User.objects.create(username="gm"))

    def hook(format="json"):
        return Webhook.objects.create(campaign=campaign, url=receiver.url, format=format)

    return hook


def tell(webhook, headline="Inés is Rank 2"):
    return queue.enqueue(News("rank.reached", headline, data={"rank": 2}), webhook)


def drain():
    while delivery := queue.claim():
        queue.settle(delivery, queue.send(delivery))


def log():
    return list(Delivery.objects.order_by("created_at").values_list("state", "attempts", "answer"))


def test_json_is_signed_so_that_the_standard_library_accepts_it(hook, receiver):
    tell(webhook := hook())
    drain()
    heard = receiver.heard.get_nowait()
    payload = standardwebhooks.Webhook(webhook.secret).verify(heard.body, heard.headers)
    assert payload["type"] == "rank.reached"
    assert payload["data"] == {"headline": "Inés is Rank 2", "url": None, "rank": 2}
    assert log() == [("delivered", 1, "204 No Content")]


def test_a_failure_is_tried_again_later_as_the_same_message(hook, receiver, later):
    receiver.will_answer(500)
    tell(hook())
    drain()
    assert log() == [("waiting", 1, "500 Internal Server Error")]
    later(seconds=6)
    drain()
    first, second = receiver.all_heard()
    assert (first.body, first.headers["webhook-id"]) == (second.body, second.headers["webhook-id"])
    assert log() == [("delivered", 2, "204 No Content")]


@pytest.mark.parametrize(
    ("host", "pasted", "called"),
    [
        ("discord.com", "/api/webhooks/1/t", "/api/v10/webhooks/1/t?wait=true"),
        (
            "discord.com",
            "/api/v6/webhooks/1?thread_id=2#x",
            "/api/v10/webhooks/1?thread_id=2&wait=true",
        ),
        ("relay.test", "/api/webhooks/1/t", "/api/webhooks/1/t?wait=true"),
    ],
)
def test_discord_is_called_as_its_docs_require(hook, receiver, monkeypatch, host, pasted, called):
    monkeypatch.setattr(transport, "resolve", lambda _: ["127.0.0.1"])
    receiver.url = f"http://{host}:{receiver.server_port}{pasted}"
    tell(hook("discord"))
    drain()
    heard = receiver.heard.get_nowait()
    assert heard.path == called
    assert re.match(r"DiscordBot \(https?://\S+, [\d.]+\)", heard.headers["User-Agent"])


def test_a_forum_channels_refusal_says_what_to_do(hook, receiver):
    receiver.will_answer(400, b'{"message": "No thread was named", "code": 220001}')
    tell(hook("discord"))
    drain()
    [(state, _, answer)] = log()
    assert state == "failed"
    assert "?thread_id=" in answer


def test_discords_retry_after_holds_every_message_and_keeps_their_order(hook, receiver, later):
    receiver.will_answer(429, b'{"retry_after": 64.5}')
    tell(webhook := hook("discord"), "First")
    tell(webhook, "Second")
    drain()
    later(seconds=60)
    drain()
    assert [heard.path for heard in receiver.all_heard()] == ["/hook?wait=true"]
    later(seconds=5)
    drain()
    said = [json.loads(heard.body)["content"] for heard in receiver.all_heard()]
    assert said == ["First", "First", "Second"]


def test_discords_404_stops_the_webhook(hook, receiver):
    receiver.will_answer(404)
    tell(webhook := hook("discord"))
    tell(webhook)
    drain()
    webhook.refresh_from_db()
    assert (webhook.active, webhook.stopped_by) == (False, "404 Not Found")
    assert log() == [("failed", 1, "404 Not Found"), ("failed", 0, queue.STOPPED)]


def test_what_a_dead_worker_held_is_sent_when_its_lease_ends(hook, later):
    delivery = tell(hook())
    assert queue.claim() == delivery
    assert queue.claim() is None
    later(minutes=4)
    assert queue.claim() == delivery


def test_a_webhook_may_be_deleted_in_the_middle_of_an_attempt(hook):
    tell(webhook := hook())
    delivery = queue.claim()
    webhook.delete()
    queue.settle(delivery, queue.send(delivery))
    assert log() == []


def test_a_deleted_campaign_says_nothing(hook):
    tell(hook())
    Campaign.objects.update(deleted_at=timezone.now())
    assert queue.claim() is None


def test_the_log_keeps_the_newest(hook, monkeypatch):
    monkeypatch.setattr(queue, "LOG_LENGTH", 2)
    webhook = hook()
    for headline in "ABC":
        tell(webhook, headline)
    drain()
    assert [delivery.headline for delivery in webhook.deliveries.all()] == ["C", "B"]


@pytest.mark.django_db(transaction=True)
def test_a_slow_receiver_holds_up_no_other(hook, receiver):
    receiver.will_answer(trickle_until=(over := threading.Event()))
    tell(hook())
    tell(hook())
    running = worker.start()
    try:
        receiver.heard.get(timeout=10)
        receiver.heard.get(timeout=10)
    finally:
        over.set()
        running.stop()
    assert log() == [("delivered", 1, "204 No Content")] * 2
