"""The ledgers of a rehearsal. Lines, mentions and running totals are too many to copy.

So what it adds and strikes stays in memory, and only the standings that result are written.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from campaign.core import stage
from campaign.core.journal.ledgers import Spans
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import About, Change, NewLine, Outcome
from campaign.rules.phrases import Step
from campaign.rules.time import BEFORE_ALL_ELSE, Moment
from characters import facts
from characters.rules.tails import Folded, Tail, TailLine
from characters.selectors.announced import Key, changes_in
from characters.selectors.projecting import by_ledger, fold_of, watch_losses
from characters.services.ledgers import CharacterLedgers, earliest_lines, ledgers_of
from characters.services.replay import ledger_of, save_ledgers


class RehearsedLedgers(CharacterLedgers):
    def post(
        self, viewer: Viewer, event: Event, lines: Sequence[NewLine], about: Sequence[About]
    ) -> None:
        _post(viewer, [(event, lines, about)])

    def store_all(self, viewer: Viewer, planned: Sequence[tuple[Event, Outcome]]) -> None:
        _post(viewer, [(event, done.lines, done.mentions) for event, done in planned])

    def catch_up(self, viewer: Viewer, spans: Spans) -> None:
        """These are never behind."""

    def unmention(self, draft: Event) -> None:
        _put_aside(About, {draft.id: []})

    def strike(self, viewer: Viewer, events: Collection[Event]) -> Callable[[], list[Step]]:
        earliest, ids = earliest_lines(events), {event.id for event in events}
        _put_aside(Tail, {key: facts.tail_of(viewer, *key, at) for key, at in earliest.items()})
        cut_short = watch_losses(viewer, earliest)
        _settle(viewer, {key: tail.without(ids) for key, tail in _aside(Tail).items()})
        return cut_short

    def replay_all(self, viewer: Viewer, character: str | None = None) -> None:
        keys = [(each.character_id, each.community_id) for each in ledgers_of(viewer, character)]
        _settle(viewer, {key: facts.tail_of(viewer, *key, BEFORE_ALL_ELSE) for key in keys})

    def lines_of(self, events: Collection[Event]) -> dict[str, list[NewLine]]:
        found = super().lines_of(events)
        for key, (close, lines) in _aside(NewLine).items():
            for each in found.keys() & {key, close}:
                found[each] += lines
        return found

    @staticmethod
    def changes_of(viewer: Viewer, events: Collection[Event]) -> dict[str, list[Change]]:
        """Of the events that this rehearsal has recorded."""
        ids = {event.id for event in events}
        moves = [
            (key, move)
            for key, tail in _aside(Tail).items()
            for move in tail.folded(fold_of(viewer, key), ids)[0]
        ]
        return changes_in(ids, sorted(moves, key=lambda pair: _place(*pair)))

    def about(self, events: Collection[Event]) -> dict[Event, list[About]]:
        stored = super().about(events)
        return {event: _aside(About).get(event.id, stored[event]) for event in events}


def _post(
    viewer: Viewer, posted: Sequence[tuple[Event, Sequence[NewLine], Sequence[About]]]
) -> None:
    new: dict[Key, list[TailLine]] = {}
    for event, lines, _ in posted:
        for key, entries in by_ledger(lines, event.posted_at, event.id, event.close_id).items():
            new.setdefault(key, []).extend(entries)
    _put_aside(About, {event.id: list(about) for event, _, about in posted})
    _put_aside(NewLine, {event.id: (event.close_id, lines) for event, lines, _ in posted})
    since = {key: min(entry.at for entry in entries) for key, entries in new.items()}
    _settle(viewer, {key: facts.tail_of(viewer, *key, since[key]).plus(new[key]) for key in new})


def _settle(viewer: Viewer, tails: Mapping[Key, Tail]) -> None:
    _put_aside(Tail, tails)
    ledgers = [ledger_of(viewer, *key) for key in tails]
    for ledger, (key, tail) in zip(ledgers, tails.items(), strict=True):
        standing = tail.standing(fold_of(viewer, key))
        ledger.rank, ledger.points = standing.rank, standing.points
        if tail.entries:
            ledger.last_day, ledger.last_number = max(ledger.last, tail.entries[-1].at)
    save_ledgers(viewer, ledgers)


def _place(key: Key, move: Folded) -> tuple[Moment, int]:
    """As stored lines are ordered: by their moments, then as their event gave them."""
    _, lines = _aside(NewLine).get(move.entry.event, (None, ()))
    return move.entry.at, next((n for n, line in enumerate(lines) if line[:2] == key), 0)


def _aside(kind: type) -> dict[Any, Any]:
    """Tails by ledger; mentions, and a close and lines, by event."""
    staged = stage.current.get()
    assert staged
    return staged.aside.get(kind, {})


def _put_aside(kind: type, more: Mapping[Any, Any]) -> None:
    staged = stage.current.get()
    assert staged
    staged.aside[kind] = {**_aside(kind), **more}
