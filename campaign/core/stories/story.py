"""An event as one viewer is told it: in words, and without what they may not see."""

from dataclasses import dataclass
from datetime import datetime
from statistics import mode
from typing import Any

from django.urls import reverse

from campaign.core.journal.commands import Deed
from campaign.core.journal.registry import kinds
from campaign.core.selectors.adventures import KnownAdventure
from campaign.rules.points import Hundredths


@dataclass(frozen=True)
class Named:
    """An event, in a list."""

    id: str
    day: int
    summary: str


@dataclass(frozen=True)
class Side:
    rank: int
    points: Hundredths


@dataclass(frozen=True)
class Told:
    character: str
    community: str
    character_name: str
    community_name: str


@dataclass(frozen=True)
class ToldLine(Told):
    points: Hundredths
    steps: list[str]


@dataclass(frozen=True)
class ToldChange(Told):
    before: Side
    after: Side

    @property
    def rank_moves(self) -> bool:
        return self.after.rank != self.before.rank

    @property
    def rises(self) -> bool:
        return self.after.rank > self.before.rank

    @property
    def news(self) -> str:
        return f"{self.character_name} is now Rank {self.after.rank:,} with {self.community_name}"


@dataclass(frozen=True)
class Award:
    """All that an event does to one ledger."""

    community_name: str
    lines: list[ToldLine]
    change: ToldChange | None

    @property
    def told(self) -> Told:
        return self.change or self.lines[0]

    @property
    def points(self) -> Hundredths:
        return sum(line.points for line in self.lines)


@dataclass(frozen=True)
class Story:
    id: str | None  # a preview has none
    campaign_id: str
    kind: str
    state: str
    day: int
    adventure: KnownAdventure | None
    announced_at_a_close: bool
    is_follow_up: bool
    recorded_by: str
    recorded_at: datetime | None
    voided_by: str
    void_reason: str
    may_void: bool
    label: str
    summary: str
    details: list[str]
    lines: list[ToldLine]
    changes: list[ToldChange]  # from just before its own lines to just after
    today: list[ToldChange]  # how today's standings move; only as it is recorded or previewed
    result: dict[str, Any]
    warnings: list[dict[str, str]]
    follow_ups: list["Story"]
    replaces: str | None  # these four are the GM's
    input: dict[str, Any] | None
    rolls: list[dict[str, Any]]
    gm_note: str

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.campaign_id, self.id])

    @property
    def sort_of_deed(self) -> str:
        """A deed's summary is in the GM's words. Any other says by itself what happened."""
        return self.label if issubclass(kinds[self.kind], Deed) else ""

    @property
    def rank_changes(self) -> list[ToldChange]:
        return [change for change in self.changes if change.rank_moves]

    @property
    def today_apart(self) -> list[ToldChange]:
        """Where today's standings end, if its own changes do not say so already."""
        own = set(self.changes)
        return [change for change in self.today if change not in own]

    @property
    def usual(self) -> Hundredths | None:
        """What most of its lines are worth: the share, where a few have perks."""
        return mode(line.points for line in self.lines) if self.lines else None

    @property
    def is_shared(self) -> bool:
        return len({line.character for line in self.lines}) > 1

    def in_brief(self, most: int = 12) -> list[str]:
        """Short enough for a notice."""
        ranks = [each.news for each in self.today if each.rank_moves]
        said = [self.summary, *self.details, *ranks, *(each.summary for each in self.follow_ups)]
        return said[:most] + (["…and more, in the journal"] if said[most:] else [])

    def by_character(self) -> list[tuple[str, list[Award]]]:
        told: list[Told] = [*self.lines, *self.changes]
        changes = {(each.character, each.community): each for each in self.changes}
        lines: dict[tuple[str, str], list[ToldLine]] = {}
        for line in self.lines:
            lines.setdefault((line.character, line.community), []).append(line)
        rows: dict[str, tuple[str, list[Award]]] = {}
        for key, each in {(each.character, each.community): each for each in told}.items():
            _, awards = rows.setdefault(each.character, (each.character_name, []))
            awards.append(Award(each.community_name, lines.get(key, []), changes.get(key)))
        return list(rows.values())
