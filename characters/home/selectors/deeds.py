"""What was done to a player's ledgers since a time: new deeds, and corrections of older ones."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from campaign.core.journal.mistakes import AMENDED
from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.rules.points import Hundredths
from characters.home import facts
from characters.selectors import party


@dataclass(frozen=True)
class Amount:
    community: KnownCommunity
    points: Hundredths
    was: Hundredths  # before a correction

    @property
    def difference(self) -> Hundredths:
        return self.points - self.was


@dataclass(frozen=True)
class NewDeed:
    event: str
    character: str
    character_name: str
    day: int
    summary: str
    opening: bool  # an opening balance, which sets the box and does not add to it
    amounts: list[Amount]
    correction: str  # "amended", "voided" or nothing
    reason: str
    known_before: bool  # it stood at the last visit, so its correction moves the totals


def deeds_since(viewer: Viewer, since: datetime) -> tuple[list[NewDeed], bool]:
    """The latest first, and whether there are more."""
    lines, more = facts.lines_since(viewer, since)
    by_deed = defaultdict(list)
    for line in lines:
        # One that came to light since the page's other facts were read waits for its refresh.
        known = line.character_id in party.names(viewer) and places.known(viewer, line.community_id)
        if known and _changed_at(line) > since:
            by_deed[line.character_id, line.deed].append(line)
    latest = sorted(by_deed.values(), key=lambda lines: max(map(_changed_at, lines)))
    told = (_told(viewer, each, since) for each in reversed(latest))
    return [each for each in told if each], more


def _changed_at(line: Any) -> datetime:
    at: datetime = line.struck_at or line.announced_at
    return at


def _told(viewer: Viewer, lines: list[Any], since: datetime) -> NewDeed | None:
    """A deed that was corrected twice is told once: as it was at first, and as it is now."""
    standing = [line for line in lines if not line.struck_at]
    struck = sorted((line for line in lines if line.struck_at), key=lambda line: line.revision)
    original = [line for line in struck if line.revision == struck[0].revision]
    now, was = _sums(standing), _sums(original)
    known_before = bool(original) and original[0].announced_at <= since
    openings = {line.opens_at_rank for line in lines}
    if standing and original and now == was and len(openings) == 1:
        if known_before:
            return None  # it was corrected for someone else
        was, struck = Counter(), []
    line, known = (standing or struck)[-1], places.communities(viewer)
    reason = (struck[-1].close_reason or struck[-1].own_reason) if struck else ""
    return NewDeed(
        # The deeds of a void close are drafts again, which a player cannot open.
        event=line.close_id if line.reopened else line.event_id,
        character=line.character_id,
        character_name=party.name_of(viewer, line.character_id),
        day=line.day,
        summary=tell(viewer, line.summary),
        opening=line.opens_at_rank is not None,
        amounts=[Amount(known[key], now[key], was[key]) for key in {**now, **was}],
        correction="" if not struck else "amended" if standing else "voided",
        reason="" if reason == AMENDED else reason,
        known_before=known_before,
    )


def _sums(lines: list[Any]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for line in lines:
        sums[line.community_id] += line.points
    return sums
