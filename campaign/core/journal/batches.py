"""Thousands of follow-ups at once: stored in bulk, with one replay for each ledger."""

from typing import Any

from campaign.core.inserting import insert_many
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.logbook import log_events
from campaign.core.journal.planning import describe, new_event, place
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.dice import Dice
from campaign.rules.outcomes import Outcome


class Batch:
    """For commands that only write lines, and whose plans do not read the standings.

    It needs the lock to be held. Its events keep no changes of their own: those are their cause's.
    """

    def __init__(self, viewer: Viewer, cause: Event) -> None:
        self.viewer, self.cause = viewer, cause
        self.planned: list[tuple[Event, Outcome]] = []

    def add(self, command: Command, *, gm_result: dict[str, Any]) -> None:
        """The command's rows must have been read under the lock."""
        event = new_event(self.viewer, command)
        event.cause = self.cause
        event.number += len(self.planned)
        place(self.viewer, command, event)
        self.planned.append((event, describe(Scene(self.viewer, event, Dice(None)), command)))
        event.gm_result |= gm_result

    def post(self) -> None:
        viewer, events = self.viewer, [event for event, _ in self.planned]
        viewer.campaign.last_number += len(events)
        viewer.campaign.save(update_fields=["last_number"])
        insert_many(Event, events)
        ledgers().post_all(viewer, self.planned)
        log_events(viewer, {event: done.mentions for event, done in self.planned})
