"""How Discord is called, and news as its message. It refuses the whole if one part is too long."""

import json
import re
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from campaign.webhooks.rules.news import News

API = "/api/v10"  # with no version Discord serves 6, whose `retry_after` is in milliseconds

CONTENT = 2_000
EMBEDS = 10
TITLE = 256
DESCRIPTION = 4_096
ALL_EMBEDS = 6_000

GREEN = 0x2C6A3F
_MORE = "… and {:,} more"
_LINE = 300  # so that one long line cannot crowd out the rest
# Emphasis, links, mentions and emoji anywhere; headings and lists at the start of a line.
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>@]|:(?=\S)|^[#+-]")


def is_discord(host: str) -> bool:
    return f".{host}".endswith((".discord.com", ".discordapp.com"))


def user_agent(site: str) -> str:
    """Discord may block a client whose agent has any other form."""
    return f"DiscordBot ({site or 'http://localhost'}, {version('renown')}) Renown"


def posting_url(pasted: str) -> str:
    url = urlsplit(pasted)
    if is_discord(url.hostname or ""):  # another service that speaks its format has its own paths
        url = url._replace(path=re.sub(r"^/api(/v\d+)?(?=/)", API, url.path))
    # Without `wait`, Discord answers with success even when it drops the message.
    return url._replace(query=f"{url.query}&wait=true".lstrip("&"), fragment="").geturl()


def discord_message(news: News) -> str:
    return json.dumps(message_of(news))


def message_of(news: News) -> dict[str, Any]:
    sections = [(title, lines) for title, lines in news.sections.items() if lines][:EMBEDS]
    titles = [_clip(title, TITLE) for title, _ in sections]
    texts = [[_clip(line, _LINE) for line in lines] for _, lines in sections]
    rooms = _share(ALL_EMBEDS - sum(map(_size, titles)), [_size("\n".join(t)) for t in texts])
    embeds = [
        {"title": title, "description": _fit(lines, room), "color": GREEN}
        for title, lines, room in zip(titles, texts, rooms, strict=True)
    ]
    if embeds and news.link:
        embeds[0]["url"] = news.link  # on one only: Discord merges embeds that share an address
    content = _clip(news.headline, CONTENT)
    return {"content": content, "embeds": embeds, "allowed_mentions": {"parse": []}}


def _size(text: str) -> int:
    """In UTF-16 units, which is never less than Discord's count of characters."""
    return len(text.encode("utf-16-le")) // 2


def _clip(text: str, room: int) -> str:
    """One line that Discord shows as it was typed."""
    text = _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
    if _size(text) <= room:
        return text
    start = text.encode("utf-16-le")[: 2 * (room - 1)].decode("utf-16-le", "ignore")
    return start.rstrip("\\") + "…"


def _share(room: int, wanted: list[int]) -> list[int]:
    """Equal shares of the room, with what the short sections leave going to the long ones."""
    shares = [0] * len(wanted)
    for served, place in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        shares[place] = min(wanted[place], DESCRIPTION, room // (len(wanted) - served))
        room -= shares[place]
    return shares


def _fit(lines: list[str], room: int) -> str:
    """As many whole lines as there is room for, and a count of the others."""
    if _size(whole := "\n".join(lines)) <= room:
        return whole
    room -= len(_MORE.format(len(lines)))
    kept = []
    for line in lines:
        room -= _size(line) + 1
        if room < 0:
            break
        kept.append(line)
    return "\n".join([*kept, _MORE.format(len(lines) - len(kept))])
