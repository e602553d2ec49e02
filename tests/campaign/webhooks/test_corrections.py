"""Voids and amendments, and a webhook that fails and is mended."""

import json

import pytest

from campaign.webhooks import queue
from campaign.webhooks.models import Delivery

PROGRAM = "https://hooks.example/renown"


def waiting():
    queued = Delivery.objects.filter(state="waiting").order_by("created_at")
    return [json.loads(each.body) for each in queued]


def send_what_is_due():
    while delivery := queue.claim():
        queue.settle(delivery, queue.send(delivery))


@pytest.fixture
def rex(table):
    return table.adult(table.haven)


def amend(table, event, rex, points):
    fields = {"type": "special", "characters": [rex], "points": points, "reason": "A rescue"}
    return table.new(f"events/{event}/amend/", **fields)


def test_a_void_is_told_and_its_event_s_queued_message_is_not_sent(table, rex):
    table.post("webhooks/", url=PROGRAM)
    award = table.award(rex, table.haven, 3_000)
    assert [each["type"] for each in waiting()] == ["rank.reached"]
    table.void(award, reason="It was Tobin's")
    [message] = waiting()
    assert message["type"] == "event.corrected"
    told = message["data"]
    assert (told["event"]["id"], told["reason"], told["replacement"]) == (
        award,
        "It was Tobin's",
        None,
    )


def test_an_amendment_names_its_replacement(table, rex):
    award = table.award(rex, table.haven, 50)
    table.post("webhooks/", url=PROGRAM)
    new = amend(table, award, rex, 70)
    [message] = waiting()
    replacement = message["data"]["replacement"]
    assert (message["data"]["lines"][0]["points"], replacement["id"]) == ("50.00", new)
    assert replacement["lines"][0]["points"] == "70.00"


def test_an_amendment_tells_of_a_rank_only_if_that_is_new(table, rex):
    award = table.award(rex, table.haven, 3_000)
    table.post("webhooks/", url=PROGRAM, topics=["rank.reached"])
    reworded = amend(table, award, rex, 3_000)
    assert waiting() == []
    amend(table, reworded, rex, 9_000)
    assert [each["data"]["ranks"][0]["after"] for each in waiting()] == [3]


def test_the_correction_of_a_secret_is_not_told(table, rex):
    table.post("webhooks/", url=PROGRAM)
    table.void(table.award(rex, table.alliance["seekers"], 3_000))
    assert waiting() == []


def test_a_failing_webhook_is_marked_and_can_be_tried_now(table, rex, receiver):
    hook = table.new("webhooks/", url=receiver.url)
    receiver.will_answer(500)
    table.award(rex, table.haven, 3_000)
    send_what_is_due()
    assert table.get(f"webhooks/{hook}/")["failing"]
    assert "failing" in table.page("webhooks/")
    assert "Try now" in table.page(f"webhooks/{hook}/")

    table.submit(f"webhooks/{hook}/retry/", {})
    send_what_is_due()
    assert table.list(f"webhooks/{hook}/deliveries/")[0]["state"] == "delivered"
    assert "failing" not in table.page("webhooks/")


@pytest.mark.parametrize("status", [500, 410])
def test_correcting_the_address_sends_what_was_missed(table, rex, receiver, status):
    hook = table.new("webhooks/", url=receiver.url)
    receiver.will_answer(status)
    table.award(rex, table.haven, 3_000)
    send_what_is_due()
    table.patch(f"webhooks/{hook}/", url=f"{receiver.url}-mended")
    if status == 410:
        assert "Switch it back on" in table.page(f"webhooks/{hook}/")
        table.call("POST", f"webhooks/{hook}/retry/", 204)
    send_what_is_due()
    assert [each.path for each in receiver.all_heard()] == ["/hook", "/hook-mended"]
