"""What the campaign holds already, for telling what a sheet would add."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.core.facts import all_communities
from campaign.core.viewer import Viewer
from campaign.core.wording import name, tell
from campaign.models import Event, EventState
from campaign.rules.time import Moment
from characters import facts
from characters.events import Award, OpeningBalance
from characters.events.life import FATE
from characters.models import LINE_ORDER, Line
from characters.rules.fold import Posting
from characters.rules.kinds import State
from characters.sheets.events import Import
from characters.sheets.rules.entries import EarlierEntry, SheetEntry
from characters.sheets.rules.known import Directory, KnownNames
from characters.sheets.rules.provenance import ImportRecord, as_written
from characters.sheets.rules.times import When

Ledger = tuple[str, str]  # a character and a community

ONE_SITTING = timedelta(hours=12)

_IMPORTED = Q(event__cause__kind=Import.kind, event__kind__in=(Award.kind, OpeningBalance.kind))
_COLUMNS = (
    *("character", "community", "day", "place", "points", "opens_at_rank", "summary"),
    *("event", "event__number", "event__state", "event__cause", "event__gm_result"),
)


def _imports(viewer: Viewer) -> QuerySet[Event]:
    events = Event.objects.filter(campaign=viewer.campaign, kind=Import.kind)
    return events.filter(state=EventState.POSTED).order_by("number")


def known(viewer: Viewer) -> KnownNames:
    characters, communities = facts.all_characters(viewer), all_communities(viewer)
    records = [
        ImportRecord.of(each) for each in _imports(viewer).values_list("gm_result", flat=True)
    ]
    gone = [key for key, each in characters.items() if each.state != State.ACTIVE]
    return KnownNames(
        Directory(
            {key: each.name for key, each in characters.items()},
            {key: name(viewer, "character", key) for key in characters},
            {said: key for r in records for said, key in r.character_names if key in characters},
        ),
        Directory(
            {key: each.name for key, each in communities.items()},
            aliases={s: key for r in records for s, key in r.community_names if key in communities},
        ),
        {key: fate.day if (fate := FATE.history(viewer, key).last()) else 0 for key in gone},
        {key for key, each in characters.items() if each.hidden},
        facts.ladder(viewer),
    )


def just_imported(viewer: Viewer, file_name: str, digest: str) -> bool:
    """Whether this very file came in at this sitting, with the clock where it is."""
    recent = _imports(viewer).filter(
        day=viewer.campaign.day, recorded_at__gt=timezone.now() - ONE_SITTING
    )
    return recent.filter(input__name=file_name, gm_result__digest=digest).exists()


def imported_entries(viewer: Viewer) -> list[EarlierEntry]:
    """What standing imports brought: as each sheet last had it, and as it has been amended since.

    One that was voided by itself still counts, or importing again would bring it back.
    """
    lines = Line.objects.filter(_IMPORTED, event__cause__state=EventState.POSTED)
    written: dict[Any, EarlierEntry] = {}
    amended, by_day = [], []
    for line in _read(viewer, lines):
        entry = _entry(viewer, line)
        entry.brought_by = line.event__cause
        entry.amendable = line.event if line.event__state == EventState.POSTED else None
        if "sheet" in line.event__gm_result or entry.identity not in written:
            entry.when, entry.reason, entry.to_party = as_written(
                line.event__gm_result, line.day, entry.told
            )
            written[entry.identity] = entry
        elif entry.amendable:
            original = written[entry.identity]
            entry.when = original.when._replace(day=original.when.day and line.day)
            if entry.told == original.told:
                entry.reason = original.reason
            amended.append(entry)
        if entry.when.day is None:  # a downloaded ledger knows it by the day that it fell on
            by_day.append(replace(entry, when=When(line.day), brought_by=None, amendable=None))
    return [*amended, *written.values(), *by_day]


def recorded_by_hand(
    viewer: Viewer, entries: Sequence[SheetEntry], *, void_too: bool
) -> Iterator[EarlierEntry]:
    """The other lines that have the day, the ledger and the points of one of these."""
    wanted = {(e.when.day, e.character, e.community, e.points) for e in entries if e.when.day}
    if not wanted:
        return
    days = [day for day, *_ in wanted]
    lines = Line.objects.all() if void_too else Line.objects.live()
    for line in _read(viewer, lines.filter(day__range=(min(days), max(days))).exclude(_IMPORTED)):
        if (line.day, line.character, line.community, line.points) in wanted:
            yield _entry(viewer, line)


def _read(viewer: Viewer, lines: QuerySet[Line]) -> Iterable[Any]:
    ordered = lines.filter(campaign=viewer.campaign).order_by("number", "revision", "place")
    return ordered.values_list(*_COLUMNS, named=True)


def _entry(viewer: Viewer, line: Any) -> EarlierEntry:
    told = tell(viewer, line.summary)
    return EarlierEntry(
        identity=(line.event__number, line.place),
        day=line.day,
        when=When(line.day),
        character=line.character,
        community=line.community,
        points=line.points,
        rank=line.opens_at_rank,
        reason=told,
        told=told,
    )


def imported_balances(viewer: Viewer) -> dict[Ledger, EarlierEntry]:
    """The last that a standing import gave each ledger."""
    lines = Line.objects.filter(_IMPORTED, event__cause__state=EventState.POSTED)
    openings = lines.filter(opens_at_rank__isnull=False, event__replaces=None)
    return {(e.character, e.community): _entry(viewer, e) for e in _read(viewer, openings)}


def opening_days(viewer: Viewer) -> dict[Ledger, int]:
    """The day of each ledger's last opening balance."""
    lines = Line.objects.live().filter(campaign=viewer.campaign, opens_at_rank__isnull=False)
    found = lines.order_by("day").values_list("character", "community", "day")
    return {(character, community): day for character, community, day in found}


def postings(viewer: Viewer, characters: Collection[str]) -> Iterator[tuple[Ledger, str, Posting]]:
    """Every line of theirs that is not void, with its event."""
    lines = Line.objects.live().filter(campaign=viewer.campaign, character__in=characters)
    columns = ("character", "community", "event", "day", "number", "points", "opens_at_rank")
    for who, where, event, day, number, *posted in lines.order_by(*LINE_ORDER).values_list(
        *columns
    ):
        yield (who, where), event, Posting(Moment(day, number), *posted)
