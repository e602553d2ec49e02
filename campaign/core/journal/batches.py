"""Thousands of follow-ups at once: stored in bulk, with one replay for each ledger."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from campaign.core.inserting import insert_many
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.ledgers import Spans, ledgers
from campaign.core.journal.logbook import log_events
from campaign.core.journal.planning import describe, new_event, place
from campaign.core.viewer import Viewer
from campaign.models import Event, new_id
from campaign.rules.dice import Dice
from campaign.rules.outcomes import Outcome

AT_ONCE = 200  # more would only be held in memory, for the garbage collector to go through


class Batch:
    """For commands that only write lines, and whose plans do not read the standings.

    It needs the lock to be held, and nothing else recorded until `post`. Its events keep no changes
    of their own: those are their cause's.
    """

    def __init__(self, viewer: Viewer, cause: Event) -> None:
        self.viewer, self.cause = viewer, cause
        self._blank: dict[str, Event] = {}  # by kind: a copy costs a fraction of a new one
        self._planned: list[tuple[Event, Outcome]] = []
        self._spans: Spans = {}

    def add(self, command: Command, *, gm_result: Mapping[str, Any] | None = None) -> Event:
        """The command's rows must have been read under the lock."""
        viewer = self.viewer
        if command.kind not in self._blank:
            self._blank[command.kind] = new_event(viewer, command)
            self._blank[command.kind].cause = self.cause
        event = copy(self._blank[command.kind])
        event.id, event.number = new_id(), viewer.campaign.last_number + 1
        place(viewer, command, event)
        outcome = describe(Scene(viewer, event, Dice(None)), command)
        event.gm_result |= gm_result or {}
        viewer.campaign.last_number, at = event.number, event.posted_at
        for line in outcome.lines:
            first, last = self._spans.get(line[:2], (at, at))
            self._spans[line[:2]] = min(first, at), max(last, at)
        self._planned.append((event, outcome))
        if len(self._planned) >= AT_ONCE:
            self._store()
        return event

    def post(self) -> None:
        self._store()
        self.viewer.campaign.save(update_fields=["last_number"])
        ledgers().catch_up(self.viewer, self._spans)

    def _store(self) -> None:
        planned, self._planned = self._planned, []
        insert_many(Event, [event for event, _ in planned])
        ledgers().store_all(self.viewer, planned)
        log_events(self.viewer, {event: outcome.mentions for event, outcome in planned})
