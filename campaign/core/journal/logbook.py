"""What the change log is told of events, and of the characters whose ledgers they touch."""

from collections.abc import Collection, Mapping

from campaign.core.changes.pending import (
    EVERYTHING,
    MOST_LISTED,
    Changed,
    Happened,
    Witnesses,
    note,
)
from campaign.core.journal.ledgers import ledgers
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import About, Audience


def log_events(
    viewer: Viewer, about: Mapping[Event, Collection[About]], action: Happened = Happened.CHANGED
) -> None:
    """For events that are posted, or were until now."""
    for event, mentions in about.items():
        note(Changed("event", event.id, action), witnesses(viewer, event, mentions))
    for each in {each for mentions in about.values() for each in mentions if each.community}:
        note(Changed("character", each.character), ledgers().witnesses(viewer, [each]))


def log_restated(viewer: Viewer, ledger: About, events: Collection[str]) -> None:
    """These events' lines in a ledger were folded again, so their `changes` read differently."""
    seats = ledgers().witnesses(viewer, [ledger])
    if len(events) > MOST_LISTED:
        note(EVERYTHING, seats)
        return
    for key in events:
        note(Changed("event", key), seats)


def log_draft(draft: Event) -> None:
    note(Changed("event", draft.id), ())


def witnesses(viewer: Viewer, event: Event, about: Collection[About]) -> Witnesses:
    if event.audience == Audience.MENTIONED:
        return ledgers().witnesses(viewer, about)
    return None if event.audience == Audience.EVERYONE else ()
