"""An event as one viewer is told it: in words, and without what they may not see."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from statistics import mode
from typing import Any

from django.urls import reverse

from campaign.core.journal.commands import Deed
from campaign.core.journal.earlier_rules import KEPT
from campaign.core.journal.registry import kinds
from campaign.core.journal.undoing import Undone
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
class LedgerEffect:
    """All that an event does to one ledger."""

    told: Told
    lines: list[ToldLine]
    change: ToldChange | None
    was: Hundredths | None  # before an amendment, if it had a line here then

    @property
    def community_name(self) -> str:
        return self.told.community_name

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
    undone: list[Undone]  # by a void or an amendment, as it is made or previewed
    replaces: str | None
    replaced_lines: list[ToldLine]
    amend_reason: str
    replaced_by: str | None
    input: dict[str, Any] | None  # these three are the GM's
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
    def keeps_earlier_rules(self) -> bool:
        """Today's house rules and perks would give something else."""
        return any(warning["code"] == KEPT.code for warning in self.warnings)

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

    @property
    def shown(self) -> list[object]:
        """What someone who confirms it has agreed to."""
        lines = [(each.character_name, each.community_name, each.points) for each in self.lines]
        undone = [(each.name, each.before, each.after) for each in self.undone]
        return [self.summary, self.details, lines, undone, [each.shown for each in self.follow_ups]]

    def in_brief(self, most: int = 12) -> list[str]:
        """Short enough for a notice."""
        ranks = [each.news for each in self.today if each.rank_moves]
        said = [self.summary, *self.details, *ranks, *(each.summary for each in self.follow_ups)]
        return said[:most] + (["…and more, in the journal"] if said[most:] else [])

    def by_character(self) -> list[tuple[str, list[LedgerEffect]]]:
        told: list[Told] = [*self.lines, *self.replaced_lines, *self.changes]
        changes = {(each.character, each.community): each for each in self.changes}
        lines: dict[tuple[str, str], list[ToldLine]] = {}
        for line in self.lines:
            lines.setdefault((line.character, line.community), []).append(line)
        was: Counter[tuple[str, str]] = Counter()
        for line in self.replaced_lines:
            was[line.character, line.community] += line.points
        rows: dict[str, tuple[str, list[LedgerEffect]]] = {}
        for key, each in {(each.character, each.community): each for each in told}.items():
            _, awards = rows.setdefault(each.character, (each.character_name, []))
            own = lines.get(key, [])
            awards.append(LedgerEffect(each, own, changes.get(key), was.get(key)))
        return list(rows.values())
