"""Keeping standings and running totals equal to the fold of their ledgers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils import timezone

from campaign.core.inserting import insert_many
from campaign.core.journal.logbook import log_restated
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About
from campaign.rules.time import BEFORE_ALL_ELSE, Moment
from characters import facts
from characters.models import LINE_ORDER, Ledger, Line, RunningTotal
from characters.models.ledgers import LineQuerySet
from characters.rules.fold import Posting, sketch
from characters.rules.ladder import Standing
from characters.rules.tails import TailLine


@dataclass(frozen=True)
class Replay:
    """A ledger folded from one moment on. Making one writes nothing."""

    ledger: Ledger
    before: Standing  # today's standing, without and with what is new
    after: Standing
    since: Moment
    appended: bool  # nothing that is stored had to be read again
    climb: list[tuple[int, int, int]]
    later: list[str]  # the stored lines that were folded again
    restated: set[str]  # their events, and the closes that announced them
    totals: list[Standing]  # after each new posting, then after each later line


def ledger_of(viewer: Viewer, character: str, community: str) -> Ledger:
    """The stored ledger, or an unsaved one that has no lines yet."""
    stored = facts.all_ledgers(viewer)[character].get(community)
    return stored or Ledger(
        campaign=viewer.campaign, character_id=character, community_id=community
    )


def replay(viewer: Viewer, ledger: Ledger, since: Moment, new: Sequence[Posting] = ()) -> Replay:
    """Fold new postings at a moment, then every line from there on. A last line reads nothing."""
    fold = facts.fold_for(viewer, facts.all_characters(viewer)[ledger.character_id])
    appended = ledger._state.adding or facts.is_settled_before(ledger, fold, since)
    start, climb, rows = ledger.standing, [tuple(point) for point in ledger.climb], []
    if not appended:
        last_day, start = facts.total_before(ledger, since)
        climb = [point for point in climb if point[0] < since.day]
        climb += [] if last_day is None else [(last_day, start.rank, start.points)]
        lines = _lines(ledger, since).live().order_by(*LINE_ORDER)
        rows = list(lines.values_list("id", *TailLine._fields))
    later = [TailLine._make(row[1:]) for row in rows]
    postings = [*new, *(Posting(each.at, each.points, each.opens_at_rank) for each in later)]
    totals = fold.totals(start, postings)
    climb += [
        (posting.at.day, total.rank, total.points)
        for posting, total in zip(postings, totals, strict=True)
    ]
    before = fold.as_of(ledger.standing) if ledger._state.adding else ledger.standing
    after = fold.as_of(totals[-1] if totals else start)
    restated = {key for each in later for key in (each.event, each.close) if key}
    keys = [row[0] for row in rows]
    return Replay(ledger, before, after, since, appended, sketch(climb), keys, restated, totals)


def save(viewer: Viewer, replays: Iterable[tuple[Replay, Sequence[Line]]]) -> None:
    """Store replays, each with the new lines whose postings it folded."""
    ledgers, totals = [], []
    for done, new_lines in replays:
        ledger = done.ledger
        if not done.appended:
            RunningTotal.objects.filter(line__in=_lines(ledger, done.since)).delete()
            log_restated(viewer, About(ledger.character_id, ledger.community_id), done.restated)
        keys = [line.id for line in new_lines] + done.later
        totals += [
            RunningTotal(line_id=key, rank=total.rank, points=total.points)
            for key, total in zip(keys, done.totals, strict=True)
        ]
        if done.after.rank != done.before.rank:
            earned = any(line.opens_at_rank is None for line in new_lines)
            ledger.risen_at = timezone.now() if earned and done.after > done.before else None
        ledger.rank, ledger.points, ledger.climb = done.after.rank, done.after.points, done.climb
        if new_lines:
            ledger.last_day, ledger.last_number = max(ledger.last, done.since)
        ledgers.append(ledger)
    insert_many(RunningTotal, totals)
    save_ledgers(viewer, ledgers)


def save_ledgers(viewer: Viewer, ledgers: Sequence[Ledger]) -> None:
    changing = ["rank", "points", "last_day", "last_number", "climb", "risen_at"]
    Ledger.objects.bulk_create(
        ledgers, update_conflicts=True, unique_fields=["id"], update_fields=changing
    )
    viewer.forget()


def replay_from_the_start(viewer: Viewer, ledgers: Iterable[Ledger]) -> None:
    save(viewer, ((replay(viewer, ledger, BEFORE_ALL_ELSE), ()) for ledger in ledgers))


def _lines(ledger: Ledger, since: Moment) -> LineQuerySet:
    lines = Line.objects.filter(character=ledger.character_id, community=ledger.community_id)
    return lines.since(since)
