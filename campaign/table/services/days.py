"""Correcting a mistyped day: the clock moves, and so does all that was recorded since the slip."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from django.db.models import Q, QuerySet

from campaign.core.inputs.errors import FAULTS, in_words
from campaign.core.journal import mistakes, recording, subjects
from campaign.core.journal.clock import give_up_days
from campaign.core.journal.commands import CLOCK, Command
from campaign.core.journal.planning import Blocked, Receipt, command_of
from campaign.core.journal.redating import redate
from campaign.core.locking import locked
from campaign.core.stories.story import Named
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.models import STANDING, Event, EventState, Link
from campaign.rules.mistyped_days import Slip, find_slip, kept_places
from campaign.rules.outcomes import NewState
from campaign.rules.refusals import Refusal
from campaign.table.events.clock import THE_CLOCK

MOST_NAMED = 20


@dataclass(frozen=True)
class CorrectedDay:
    day: int  # today, once it is corrected
    wrong: int  # what was typed
    right: int
    count: int  # of the events that move, but for moves of the clock and what those brought
    events: list[Named]  # the first few, on their new days


@dataclass(frozen=True)
class _Found:
    slip: Slip
    at_the_start: bool  # the campaign's first day was the slip
    struck_from: str | None  # the first move of the clock that no longer holds
    moves: set[str]  # those of them that are made again


def correct_day(viewer: Viewer, really: int, *, preview: bool = False) -> CorrectedDay:
    viewer.must_be_gm()
    viewer.must_not_be_hiding()
    if preview:
        return _describe(viewer, _find(viewer, really).slip, really)
    with locked(viewer):
        found = _find(viewer, really)
        corrected = _describe(viewer, found.slip, really)
        in_the_way: set[str] = set()
        while later := _carry_out(viewer, found, in_the_way):
            in_the_way |= later
    return corrected


def _find(viewer: Viewer, really: int) -> _Found:
    history = THE_CLOCK.history(viewer, "").values_list("event", "state")
    moves, days = zip((None, viewer.campaign.first_day), *history, strict=True)
    kept = kept_places(days)
    slip = find_slip([days[place] for place in kept], really=really)
    sound = [place for place in kept if days[place] < slip.wrong]
    start, reached = (sound[-1], days[sound[-1]]) if sound else (0, slip.right)
    again = (place for place in kept if slip.mended(days[place]) > reached)
    return _Found(
        slip,
        at_the_start=not sound,
        struck_from=next(iter(moves[start + 1 :]), None),
        moves={moves[place] for place in again},
    )


def _moving(viewer: Viewer, slip: Slip) -> QuerySet[Event]:
    first = min(slip.wrong, slip.right + 1)
    events = Event.objects.filter(campaign=viewer.campaign)
    return events.filter(Q(day__gte=first) | Q(posted_day__gte=first))


def _describe(viewer: Viewer, slip: Slip, really: int) -> CorrectedDay:
    events = _moving(viewer, slip).filter(state__in=STANDING)
    events = events.exclude(kind=CLOCK).exclude(cause__kind=CLOCK).order_by("day", "number")
    named = [
        Named(each.id, slip.mended(each.day), tell(viewer, each.summary))
        for each in events[:MOST_NAMED]
    ]
    return CorrectedDay(really, slip.wrong, slip.right, events.count(), named)


def _carry_out(viewer: Viewer, found: _Found, in_the_way: set[str]) -> set[str]:
    """If more events turn out to be in the way, it does nothing and gives their ids."""
    standing = Event.objects.filter(campaign=viewer.campaign, state=EventState.POSTED)
    try:
        with locked(viewer):
            _correct(viewer, found, in_the_way)
    except _InTheWay as blocked:
        later = set(standing.filter(id__in=blocked.ids).values_list("id", flat=True))
        if later <= in_the_way:
            raise blocked.refusal from None
        return later
    return set()


def _correct(viewer: Viewer, found: _Found, in_the_way: Collection[str]) -> None:
    """What counts days is struck and worked out again. All else only changes its day."""
    campaign, slip = viewer.campaign, found.slip
    if found.at_the_start:
        campaign.first_day = campaign.day = slip.right
        campaign.save(update_fields=["first_day", "day"])
    moving = _moving(viewer, slip)
    counting = [name for name, each in subjects.subjects.items() if each.counts_days]
    dated = moving.filter(links__subject__in=counting).values_list("id", flat=True)
    reason = f"Day {slip.wrong} was typed for day {slip.right}."
    struck = mistakes.strike_all(viewer, [found.struck_from, *dated, *in_the_way], reason)

    days = {slip.wrong, *moving.values_list("day", flat=True)}
    redate(viewer, {day: slip.mended(day) for day in days if slip.mended(day) != day})
    ids = {each.id for each in struck}
    again = [each for each in struck if each.cause_id not in ids]
    again = [each for each in again if each.kind != CLOCK or each.id in found.moves]
    again.sort(key=lambda each: (slip.mended(each.day), each.kind != CLOCK, each.number))
    for old in again:
        recording.announce(viewer, _record_again(viewer, old, slip.mended(old.day)))
    give_up_days(viewer, campaign.day)


def _record_again(viewer: Viewer, old: Event, day: int) -> Receipt:
    try:
        command = replace(command_of(viewer, old), day=day)
        try:
            with locked(viewer):
                return _before_all_that_came_later(viewer, old, command)
        except Blocked:  # perhaps by what the clock has just brought, which is numbered after it
            if old.kind == CLOCK:
                raise
            return mistakes.record_in_place_of(viewer, old, command, renumbered=True)
    except FAULTS as fault:
        why = in_words(fault, viewer)
        words = f"“{tell(viewer, old.summary)}” could not happen on day {day}: {why} Void it first."
        refusal = Refusal("cannot_move", words)
        if isinstance(fault, Blocked):
            raise _InTheWay(fault.ids, refusal) from None
        raise refusal from None


def _before_all_that_came_later(viewer: Viewer, old: Event, command: Command) -> Receipt:
    """The days must bring nothing, such as wear, to what turned up only after the clock moved."""
    receipt = mistakes.record_in_place_of(viewer, old, command)
    brought = [each.event for each in receipt.follow_ups] if old.kind == CLOCK else []
    states = Link.objects.filter(event__in=brought).values_list("subject", "key", "state")
    later = subjects.in_the_way(viewer, receipt.event, map(NewState._make, states))
    if later := [each for each in later if each not in brought]:
        raise Blocked("out_of_order", "It comes before {}.", viewer, later)
    return receipt


@dataclass
class _InTheWay(Exception):
    ids: list[str]
    refusal: Refusal
