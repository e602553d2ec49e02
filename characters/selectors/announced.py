"""What events did to standings, as the ledgers stand after any voids and amendments."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from django.db.models import F, OuterRef, Q, QuerySet, Subquery

from campaign.core.prepared import prepared_for_many
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import Change
from characters import facts
from characters.models import LINE_ORDER, Line
from characters.rules.ladder import Standing
from characters.rules.tails import Folded, TailLine

Key = tuple[str, str]  # a character and a community


def changes_of(viewer: Viewer, events: Collection[Event]) -> dict[str, list[Change]]:
    """In one query, however many the events."""
    ids = [event.id for event in events]
    return changes_in(ids, _moves(viewer, ids))


def changes_in(
    events: Collection[str], moves: Iterable[tuple[Key, Folded]]
) -> dict[str, list[Change]]:
    """For each event, one for each ledger in which it has a line, or announced one as a close."""
    by_deed: dict[tuple[str, str | None, Key], Change] = {}
    for key, (entry, before, after) in moves:
        moved = change(key, before, after)
        first = by_deed.get((entry.event, entry.close, key), moved)
        by_deed[entry.event, entry.close, key] = moved._replace(before=first.before)

    runs: dict[str, dict[Key, list[Change]]] = {event: defaultdict(list) for event in events}
    for (event, close, key), moved in by_deed.items():
        for run in (runs[each][key] for each in (event, close) if each and each in runs):
            follows = run and run[-1].after == moved.before
            run.append(moved._replace(before=run.pop().before) if follows else moved)
    # A forgotten deed may come after other events, whose ranks are not this adventure's.
    return {
        event: [max(reversed(run), key=_ranks_gained) for run in ledgers.values()]
        for event, ledgers in runs.items()
    }


def change(key: Key, before: Standing, after: Standing) -> Change:
    return Change(*key, (before.rank, before.points), (after.rank, after.points))


def _ranks_gained(change: Change) -> int:
    return change.after[0] - change.before[0]


@prepared_for_many
def _lines_of(events: Sequence[str]) -> QuerySet[Any]:
    """Each with its running total, and that of the line before it."""
    ledger = Line.objects.filter(character=OuterRef("character"), community=OuterRef("community"))
    previous = ledger.back_from(OuterRef("day"), OuterRef("number"))
    lines = Line.objects.filter(Q(event__in=events) | Q(close__in=events), total__isnull=False)
    return (
        lines.order_by(*LINE_ORDER)
        .only("character", "community", *TailLine._fields)
        .annotate(
            rank_after=F("total__rank"),
            points_after=F("total__points"),
            rank_before=Subquery(previous.values("total__rank")[:1]),
            points_before=Subquery(previous.values("total__points")[:1]),
        )
    )


def _moves(viewer: Viewer, events: list[str]) -> Iterator[tuple[Key, Folded]]:
    for line in _lines_of(events):
        entry = TailLine(
            line.day, line.number, line.points, line.opens_at_rank, line.event_id, line.close_id
        )
        fold = facts.fold_for(viewer, facts.all_characters(viewer)[line.character_id])
        before = fold.as_of(Standing(line.rank_before or 0, line.points_before or 0), entry.at)
        after = Standing(line.rank_after, line.points_after)
        yield (line.character_id, line.community_id), Folded(entry, before, after)
