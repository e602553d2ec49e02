"""Discord's HTTP interactions: who may be believed, what can be asked, and how to answer."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum
from typing import Any, Self

from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

from campaign.webhooks.rules.discord import message_of
from campaign.webhooks.rules.news import News

FRESH_FOR = timedelta(minutes=5)
CODE_LASTS = timedelta(minutes=30)
MOST_CHOICES = 25
CHOICE_LENGTH = 100

_TEXT_OPTION = 3
_IN_A_SERVER = 0
_PONG, _MESSAGE, _CHOICES = 1, 4, 8
_ONLY_FOR_THE_ASKER = 1 << 6


class Asking(IntEnum):
    PING = 1
    COMMAND = 2
    AUTOCOMPLETE = 4


def _command(name: str, description: str, *options: dict[str, Any]) -> dict[str, Any]:
    typed = [{"type": _TEXT_OPTION, **option} for option in options]
    return {"name": name, "description": description, "options": typed, "contexts": [_IN_A_SERVER]}


COMMANDS = [
    _command(
        "rank",
        "A character's ranks and points",
        {"name": "name", "description": "Who", "required": True, "autocomplete": True},
    ),
    _command("party", "Everyone's ranks"),
    _command(
        "recap",
        "What happened in an adventure",
        {"name": "adventure", "description": "By default, the last", "autocomplete": True},
    ),
    _command(
        "tie",
        "Tie this channel to a campaign",
        {"name": "code", "description": "From the GM's Discord page in Renown", "required": True},
    ),
]


def is_from_discord(key: str, signature: str, timestamp: str, body: bytes, now: datetime) -> bool:
    """An old request is refused too, so that one that was overheard cannot be sent again."""
    try:
        VerifyKey(bytes.fromhex(key)).verify(timestamp.encode() + body, bytes.fromhex(signature))
        return abs(now.timestamp() - int(timestamp)) <= FRESH_FOR.total_seconds()
    except (BadSignatureError, ValueError):
        return False


@dataclass(frozen=True)
class Interaction:
    asking: int
    channel: str
    channel_name: str
    command: str
    typed: str  # no command has more than one option

    @classmethod
    def of(cls, sent: dict[str, Any]) -> Self:
        data, channel = sent.get("data", {}), sent.get("channel", {})
        snowflake = channel.get("id") or sent.get("channel_id", "")
        values = [str(option.get("value", "")) for option in data.get("options", ())]
        name = channel.get("name") or snowflake
        return cls(sent["type"], snowflake, name, data.get("name", ""), "".join(values).strip())


def pong() -> dict[str, Any]:
    return {"type": _PONG}


def to_the_channel(news: News) -> dict[str, Any]:
    return {"type": _MESSAGE, "data": message_of(news)}


def to_the_asker(words: str) -> dict[str, Any]:
    return {"type": _MESSAGE, "data": message_of(News("", words)) | {"flags": _ONLY_FOR_THE_ASKER}}


def choices(names: dict[str, str]) -> dict[str, Any]:
    listed = [{"name": name[:CHOICE_LENGTH], "value": key} for key, name in names.items()]
    return {"type": _CHOICES, "data": {"choices": listed[:MOST_CHOICES]}}
