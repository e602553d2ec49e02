from datetime import UTC, datetime, timedelta

import pytest

from campaign.webhooks.rules.news import Format
from campaign.webhooks.rules.retries import Answer, Next, judge

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def verdict(answer, format=Format.JSON, attempts=1, luck=0):
    return judge(answer, format, attempts=attempts, now=NOON, luck=luck)


@pytest.mark.parametrize(
    ("status", "for_json", "for_discord"),
    [
        (204, Next.DONE, Next.DONE),
        (302, Next.RETRY, Next.RETRY),
        (400, Next.RETRY, Next.GIVE_UP),
        (401, Next.RETRY, Next.SWITCH_OFF),
        (404, Next.RETRY, Next.SWITCH_OFF),
        (410, Next.SWITCH_OFF, Next.SWITCH_OFF),
        (429, Next.SLOW_DOWN, Next.SLOW_DOWN),
        (500, Next.RETRY, Next.RETRY),
        (None, Next.RETRY, Next.RETRY),
    ],
)
def test_what_an_answer_means(status, for_json, for_discord):
    assert verdict(Answer(status)).next is for_json
    assert verdict(Answer(status), Format.DISCORD).next is for_discord


def test_ten_attempts_span_the_three_days_that_standard_webhooks_suggests():
    waits = [verdict(Answer(500), attempts=attempts).wait for attempts in range(1, 10)]
    assert waits == sorted(waits)
    assert sum(waits, timedelta()) == timedelta(hours=75, minutes=35, seconds=5)
    assert verdict(Answer(500), attempts=10).next is Next.GIVE_UP


def test_luck_adds_up_to_a_tenth():
    assert verdict(Answer(500), attempts=2, luck=1).wait == timedelta(seconds=330)


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        (Answer(429, b'{"retry_after": 0.25}', retry_after="1"), 0.25),
        (Answer(429, b"<html>", retry_after="120"), 120),
        (Answer(503, retry_after="Thu, 01 Jan 2026 12:10:00 GMT"), 600),
        (Answer(429, b'{"retry_after": 1e999}'), 86_400),
        (Answer(429, b'{"retry_after": NaN}'), 5),
        (Answer(429, b'{"retry_after": -3}'), 5),
        (Answer(429, b"[]", retry_after="soon"), 5),
    ],
)
def test_a_receiver_may_ask_for_a_wait_of_up_to_a_day(answer, seconds):
    assert verdict(answer).wait == timedelta(seconds=seconds)
