"""One thing to tell the group, before it is put into a format."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any


class Format(StrEnum):
    DISCORD = "discord"
    JSON = "json"


class Topic(StrEnum):
    ADVENTURE_CLOSED = "adventure.closed"
    ARTIFACT_TURNED_IN = "artifact.turned_in"
    EVENT_CORRECTED = "event.corrected"
    RANK_REACHED = "rank.reached"


@dataclass(frozen=True)
class News:
    """People read the headline and the sections' lines, which are plain text; programs, `data`."""

    topic: str
    headline: str
    sections: dict[str, list[str]] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)
    link: str = ""
    event: str | None = None  # whose void would make it untrue


def standard_message(news: News, at: datetime) -> str:
    """The payload that the Standard Webhooks specification recommends."""
    data = {"headline": news.headline, "url": news.link or None, **news.data}
    return json.dumps({"type": news.topic, "timestamp": at.isoformat(), "data": data})
