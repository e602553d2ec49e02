"""What the open transaction has changed, and who may know of each change."""

from collections import defaultdict
from collections.abc import Callable, Collection
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaign.core import signals
from campaign.core.prepared import prepared
from campaign.core.selectors.table import seats
from campaign.core.viewer import Viewer
from campaign.models import Adventure, Campaign, Event, EventState, LogEntry, Role

MOST_LISTED = 500  # past this, a reader does better to read everything again
DRAFTS_REST_ON = {"character", "alliance", "adventure"}

Witnesses = Collection[str | None] | None  # the players' seats that may know; None is everyone


class Happened(StrEnum):
    CHANGED = "changed"
    ANNOUNCED = "announced"  # an event that is news by itself, and not part of another's
    VOIDED = "voided"


class Changed(NamedTuple):
    """Something to read again."""

    type: str
    id: str
    action: Happened = Happened.CHANGED


EVERYTHING = Changed("everything", "")


@dataclass(frozen=True)
class Watched:
    """A type of thing. A change to one is told to those for whom `show` gives something new."""

    type: str
    show: Callable[[Viewer, str], object]  # a selector for one; None if the viewer knows of none
    # Given what one viewer knew before and after: whether much else now reads differently too.
    ripples: Callable[[Any, Any], bool] = lambda before, after: False
    # Given what one viewer knows: whether it reads as one with others, which then change with it.
    merged: Callable[[Any], bool] = lambda known: False
    whole_table: bool = False  # `show` loads every row, so once serves for all that a write touches


@dataclass
class Pending:
    viewer: Viewer
    noted: list[tuple[Changed, Witnesses]] = field(default_factory=list)
    before: dict[tuple[Watched, str], dict[str, object]] = field(default_factory=dict)
    memories: dict[Watched, dict[Any, Any]] = field(default_factory=dict)

    def touch(self, watched: Watched, key: str, *, new: bool = False) -> None:
        """Just before a write: keep what each audience sees now."""
        if (watched, key) not in self.before:
            # Afresh, since the caller may have changed its own copy of the row already.
            memory = self.memories.setdefault(watched, {}) if watched.whole_table else {}
            audiences = {} if new else _audiences(replace(self.viewer, memory=memory))
            self.before[watched, key] = {who: watched.show(v, key) for who, v in audiences.items()}

    def write(self) -> None:
        entries = [
            LogEntry(campaign=self.viewer.campaign, audience=audience, changed=_capped(changed))
            for audience, changed in self._by_audience().items()
        ]
        if entries:
            LogEntry.objects.bulk_create(entries)
            signals.changes_logged.send(LogEntry, viewer=self.viewer, entries=entries)

    def _by_audience(self) -> dict[str, dict[Changed, None]]:
        told: dict[str, dict[Changed, None]] = defaultdict(dict)
        for changed, witnesses in [*self.noted, *self._differences()]:
            audiences = [LogEntry.EVERYONE] if witnesses is None else [LogEntry.GMS, *witnesses]
            for audience in filter(None, audiences):
                told[audience][changed] = None
        for draft in self._drafts_outdated_by([each for some in told.values() for each in some]):
            told[LogEntry.GMS][Changed("event", draft)] = None
        return told

    def _drafts_outdated_by(self, changed: list[Changed]) -> list[str]:
        """Drafts are worked out as they are read: from standings, terms, patrons and each other."""
        types = {each.type for each in changed}
        if not types & {"event", *DRAFTS_REST_ON}:
            return []
        drafts = [each.id for each in _drafts(self.viewer.campaign.id)]
        one_of_them = not {each.id for each in changed}.isdisjoint(drafts)
        return drafts if one_of_them or types & DRAFTS_REST_ON else []

    def _differences(self) -> list[tuple[Changed, Witnesses]]:
        self.viewer.forget()
        audiences = _audiences(self.viewer) if self.before else {}
        found: list[tuple[Changed, Witnesses]] = []
        for (watched, key), before in self.before.items():
            after = {who: watched.show(viewer, key) for who, viewer in audiences.items()}
            if differ := [who for who in after if after[who] != before.get(who)]:
                found.append((Changed(watched.type, key), _witnesses(differ)))
            # What was only just made, or has been deleted, is named nowhere else.
            lasts = before.get(LogEntry.GMS) and after[LogEntry.GMS]
            if shaken := [
                who
                for who in differ
                if (lasts and watched.ripples(before.get(who), after[who]))
                or any(known and watched.merged(known) for known in (before.get(who), after[who]))
            ]:
                found.append((EVERYTHING, _witnesses(shaken)))
        return found


current: ContextVar[Pending | None] = ContextVar("pending", default=None)


def note(changed: Changed, witnesses: Witnesses) -> None:
    """For the journal, which knows who may see an event without asking every seat."""
    if pending := current.get():
        pending.noted.append((changed, witnesses))


def note_campaign(before: dict[str, Any], campaign: Campaign) -> None:
    """Its own row is public. A house rule can switch a module off, or replay every ledger."""
    differ = {name for name, value in vars(campaign).items() if before.get(name, value) != value}
    if differ & {"name", "day", "chosen_rules", "owner_id", "deleted_at"}:
        note(Changed("campaign", campaign.id), None)
    if "chosen_rules" in differ:
        note(EVERYTHING, None)


@prepared
def _drafts(campaign: str) -> QuerySet[Event]:
    under_way = Adventure.objects.filter(campaign=campaign, closed_day=None)
    return Event.objects.filter(adventure__in=under_way, state=EventState.DRAFT).only("id")


def _audiences(viewer: Viewer) -> dict[str, Viewer]:
    players = (seat for seat in seats(viewer).values() if seat.role != Role.GM)
    return {
        LogEntry.EVERYONE: viewer.as_seat(None),
        LogEntry.GMS: viewer.as_gm(),
        **{seat.id: viewer.as_seat(seat) for seat in players},
    }


def _witnesses(audiences: list[str]) -> Witnesses:
    return None if LogEntry.EVERYONE in audiences else audiences


def _capped(changed: Collection[Changed]) -> list[Changed]:
    if len(changed) <= MOST_LISTED:
        return list(changed)
    return [EVERYTHING, *(each for each in changed if each.action is Happened.ANNOUNCED)]
