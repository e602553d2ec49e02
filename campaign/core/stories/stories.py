"""An event as one viewer is told it: in words, and without what they may not see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import mode
from typing import Any

from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.planning import Receipt, input_of
from campaign.core.journal.registry import kinds
from campaign.core.stories import journal
from campaign.core.viewer import Viewer
from campaign.core.wording import name, tell
from campaign.models import Event, EventState
from campaign.rules.outcomes import About, Audience, Change, NewLine
from campaign.rules.points import Hundredths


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
    def points(self) -> Hundredths:
        return sum(line.points for line in self.lines)


@dataclass(frozen=True)
class Story:
    event: Event  # for its kind, day, state and the like; never for its words
    id: str | None  # a preview has none
    label: str
    summary: str
    details: list[str]
    lines: list[ToldLine]
    changes: list[ToldChange]
    result: dict[str, Any]
    warnings: list[dict[str, str]]
    follow_ups: list["Story"]
    replaces: str | None  # these four are the GM's
    input: dict[str, Any] | None
    rolls: list[dict[str, Any]]
    gm_note: str

    @property
    def rank_changes(self) -> list[ToldChange]:
        return [change for change in self.changes if change.rank_moves]

    @property
    def usual(self) -> Hundredths | None:
        """What most of its lines are worth: the share, where a few have perks."""
        return mode(line.points for line in self.lines) if self.lines else None

    @property
    def is_shared(self) -> bool:
        return len({line.character for line in self.lines}) > 1

    def in_brief(self, most: int = 12) -> list[str]:
        """Short enough for a notice."""
        ranks = [each.news for each in self.rank_changes]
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


def stories(viewer: Viewer, events: Sequence[Event]) -> list[Story]:
    """Of events from `journal.events`, in a number of queries that does not grow with them."""
    if not events:
        return []
    lines = ledgers().lines_of(events)
    follow_ups: dict[str | None, list[Story]] = {}
    for each in journal.follow_ups(viewer, events):
        follow_ups.setdefault(each.cause_id, []).append(_story(viewer, Receipt(each, (), ()), []))
    return [
        _story(
            viewer, Receipt(each, _lines(each, lines), each.changes), follow_ups.get(each.id, [])
        )
        for each in events
    ]


def story_of(viewer: Viewer, receipt: Receipt) -> Story:
    """For whoever recorded or previewed it."""
    follow_ups = [
        story_of(viewer, replace(each, preview=receipt.preview))
        for each in receipt.follow_ups[: journal.FOLLOW_UPS_TOLD]
        if may_hear(viewer, each)
    ]
    return _story(viewer, receipt, follow_ups, warned=not viewer.hiding)


def may_hear(viewer: Viewer, receipt: Receipt) -> bool:
    """`journal.events`, for an event that may have been rolled back."""
    if viewer.sees_secrets or receipt.event.audience == Audience.EVERYONE:
        return True
    seen = any(ledgers().may_see(viewer, about) for about in receipt.about)
    return seen and receipt.event.audience == Audience.MENTIONED


def _lines(event: Event, stored: dict[str, list[NewLine]]) -> Sequence[NewLine]:
    if event.state == EventState.DRAFT:
        return [NewLine(*line) for line in event.draft_lines]
    return stored[event.id]


def _story(
    viewer: Viewer, receipt: Receipt, follow_ups: list[Story], *, warned: bool = False
) -> Story:
    event, gm = receipt.event, viewer.sees_secrets
    return Story(
        event=event,
        id=None if receipt.preview and event.state != EventState.VOID else event.id,
        label=kinds[event.kind].label_for(event.input),
        summary=tell(viewer, event.summary),
        details=_words(viewer, [*event.details, *(event.gm_details if gm else ())]),
        lines=[
            ToldLine(*_names(viewer, line), line.points, _words(viewer, line.steps))
            for line in receipt.lines
            if ledgers().may_see(viewer, About(line.character, line.community))
        ],
        changes=[
            ToldChange(*_names(viewer, change), Side(*change.before), Side(*change.after))
            for change in (Change(*stored) for stored in receipt.changes)
            if ledgers().may_see(viewer, About(change.character, change.community))
        ],
        result=event.result | (event.gm_result if gm else {}),
        warnings=[
            {"code": step[0], "detail": tell(viewer, step)}
            for step in (event.warnings if gm or warned else ())
        ],
        follow_ups=follow_ups,
        replaces=event.replaces_id if gm else None,
        input=input_of(event) if gm else None,
        rolls=event.rolls if gm else [],
        gm_note=event.gm_note if gm else "",
    )


def _names(viewer: Viewer, of: NewLine | Change) -> tuple[str, str, str, str]:
    character, community = of.character, of.community
    named = name(viewer, "character", character), name(viewer, "community", community)
    return character, community, *named


def _words(viewer: Viewer, steps: Iterable[Sequence[Any]]) -> list[str]:
    return [tell(viewer, step) for step in steps]
