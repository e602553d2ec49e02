"""What an adventure did to standings, as the ledgers stand after any voids and amendments."""

from collections import defaultdict

from django.db.models import OuterRef, Subquery

from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import Change
from campaign.rules.time import Moment
from characters import facts
from characters.models import LINE_ORDER, Line
from characters.rules.ladder import Standing


def all_changes_by(viewer: Viewer, close: Event) -> list[Change]:
    """One for each ledger in which the close still has a line."""
    runs: dict[tuple[str, str], list[Change]] = defaultdict(list)
    for change in _changes_by_deed(viewer, close):
        run = runs[change.character, change.community]
        if run and run[-1].after == change.before:
            change = change._replace(before=run.pop().before)
        run.append(change)
    # A forgotten deed may come after other events, whose ranks are not this adventure's.
    return [max(reversed(run), key=_ranks_gained) for run in runs.values()]


def _ranks_gained(change: Change) -> int:
    return change.after[0] - change.before[0]


def _changes_by_deed(viewer: Viewer, close: Event) -> list[Change]:
    ledger = Line.objects.filter(character=OuterRef("character"), community=OuterRef("community"))
    previous = ledger.back_from(OuterRef("day"), OuterRef("number"))
    lines = Line.objects.filter(close=close, total__isnull=False).order_by(*LINE_ORDER)
    rows = lines.values_list(
        *("character", "community", "day", "number", "total__rank", "total__points"),
        Subquery(previous.values("total__rank")[:1]),
        Subquery(previous.values("total__points")[:1]),
    )
    changes = {}  # of a deed's lines in one ledger, the last has its total
    for who, where, day, number, rank, points, rank_before, points_before in rows:
        fold = facts.fold_for(viewer, facts.all_characters(viewer)[who])
        before = fold.as_of(Standing(rank_before or 0, points_before or 0), Moment(day, number))
        changes[who, where, number] = Change(
            who, where, (before.rank, before.points), (rank, points)
        )
    return list(changes.values())
