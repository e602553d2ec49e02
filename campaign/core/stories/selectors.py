"""The journal, as pages and the API read it."""

from dataclasses import dataclass
from typing import Any

from campaign.core.journal import facts
from campaign.core.journal.commands import Command
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.logbook import witnesses
from campaign.core.journal.planning import input_of
from campaign.core.journal.registry import kinds
from campaign.core.selectors import table
from campaign.core.selectors.paging import Page, Paging
from campaign.core.stories.searching import stories_with
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.models import Role
from campaign.rules.searching import Query


def journal_page(
    viewer: Viewer,
    paging: Paging,
    *,
    q: str = "",
    up_to_today: bool = False,
    folded: bool = False,
    **filters: Any,
) -> Page[Story]:
    """`up_to_today` leaves out the days that the clock went back from, which would come first.

    `folded` leaves out the follow-ups that are told as part of their cause.
    """
    events = facts.events(viewer, **filters)
    if up_to_today:
        events = events.filter(day__lte=viewer.campaign.day)
    if folded and not q:
        wholes = [name for name, kind in kinds.items() if kind.told_as_one]
        events = events.exclude(cause__kind__in=wholes)
    if (query := Query.of(q)).terms:
        rest = paging.from_cursor(events, facts.EVENT_ORDER)
        return paging.of_first(stories_with(viewer, rest, query, paging.size + 1))
    page = paging.newest_first(events, facts.EVENT_ORDER)
    return Page(stories(viewer, page.items), page.cursor)


def story(viewer: Viewer, key: str) -> Story:
    return stories(viewer, [facts.event(viewer, key)], in_full=True)[0]


def replacement(viewer: Viewer, key: str) -> Story | None:
    return next(iter(stories(viewer, list(facts.events(viewer).filter(replaces=key)[:1]))), None)


def as_recorded(viewer: Viewer, key: str) -> tuple[type[Command], dict[str, Any]]:
    """An event's kind and its whole input: where a GM's edit or amendment starts."""
    viewer.must_be_gm()
    viewer.must_not_be_hiding()
    event = facts.event(viewer, key)
    return kinds[event.kind], input_of(event)


@dataclass(frozen=True)
class Readers:
    """Who can read an event, besides the GMs. For a draft, who could once it is announced."""

    everyone: bool
    players: list[str]


def readers(viewer: Viewer, key: str) -> Readers | None:
    if not viewer.sees_secrets:
        return None
    event = facts.event(viewer, key)
    seats = witnesses(viewer, event, ledgers().about([event])[event])
    players = (seat for seat in table.seats(viewer).values() if seat.role == Role.PLAYER)
    return Readers(seats is None, [str(seat) for seat in players if seat.id in (seats or ())])
