"""What a receiver's answer means for a delivery, and for its webhook."""

import json
import math
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from http import HTTPStatus
from typing import Any

from campaign.webhooks.rules.news import Format

# The waits that the Standard Webhooks specification suggests: ten attempts in three days.
BACK_OFF = (
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (5, 30)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 24)),
)
JITTER = 0.1

DISCORD_FORUM_CODE = 220001
FORUM_ADVICE = (
    "This is a forum channel. Start a post in it, and add ?thread_id= and that post's ID to the "
    "webhook's address. Or use a text channel's webhook."
)


@dataclass(frozen=True)
class Answer:
    """With no status, the receiver was never reached or never answered, and `trouble` says why."""

    status: int | None = None
    body: bytes = b""
    retry_after: str = ""
    location: str = ""
    trouble: str = ""

    def __str__(self) -> str:
        if self.status is None:
            return self.trouble
        if self.told("code") == DISCORD_FORUM_CODE:
            return FORUM_ADVICE
        with suppress(ValueError):
            return f"{self.status} {HTTPStatus(self.status).phrase}"
        return str(self.status)

    def told(self, key: str) -> Any:
        """A value of its JSON body, if it has one."""
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            return json.loads(self.body)[key]
        return None


class Next(Enum):
    DONE = auto()
    RETRY = auto()  # this delivery waits
    SLOW_DOWN = auto()  # the whole webhook waits
    GIVE_UP = auto()  # on this delivery
    SWITCH_OFF = auto()  # the webhook is gone


@dataclass(frozen=True)
class Verdict:
    next: Next
    wait: timedelta = timedelta(0)


def judge(answer: Answer, format: Format, *, attempts: int, now: datetime, luck: float) -> Verdict:
    """`attempts` includes this one. `luck`, from 0 to 1, spreads the retries after an outage."""
    status, discord = answer.status or 0, format is Format.DISCORD
    if 200 <= status < 300:
        return Verdict(Next.DONE)
    # Discord bans a server that keeps calling a deleted webhook, or one with a wrong token.
    if status == 410 or (discord and status in (401, 404)):
        return Verdict(Next.SWITCH_OFF)
    if attempts > len(BACK_OFF) or (discord and status in (400, 403)):
        return Verdict(Next.GIVE_UP)
    back_off = BACK_OFF[attempts - 1] * (1 + JITTER * luck)
    asked = _wait_asked_for(answer, now)
    if status == 429:
        return Verdict(Next.SLOW_DOWN, asked or back_off)
    return Verdict(Next.RETRY, max(asked, back_off))


def _wait_asked_for(answer: Answer, now: datetime) -> timedelta:
    """Discord gives seconds in the body; others give seconds or a date in a header."""
    seconds = 0.0
    with suppress(ValueError, TypeError, OverflowError):
        seconds = (parsedate_to_datetime(answer.retry_after) - now).total_seconds()
    with suppress(ValueError):
        seconds = float(answer.retry_after)
    with suppress(ValueError, TypeError, OverflowError):
        seconds = float(answer.told("retry_after"))
    if math.isnan(seconds):
        return timedelta(0)
    return timedelta(seconds=min(max(seconds, 0), BACK_OFF[-1].total_seconds()))
