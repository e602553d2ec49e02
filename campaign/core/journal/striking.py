"""Striking an event, and all that goes with it, from the journal."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from django.db.models import F, Q, Value
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from campaign.core.changes.pending import Happened
from campaign.core.journal import facts, subjects
from campaign.core.journal.ids import ids_of
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.logbook import log_events
from campaign.core.journal.planning import POSTS_DRAFTS, Blocked
from campaign.core.journal.undoing import Undone, watch_subjects
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState, Link
from campaign.rules.outcomes import About
from campaign.rules.phrases import Step
from campaign.rules.refusals import Refusal


@dataclass(frozen=True)
class Struck:
    events: dict[Event, list[About]]  # the one that was asked for comes first
    # Call these once the whole correction is made.
    undone: Callable[[], tuple[list[Undone], list[Step]]]
    cut_short: Callable[[], list[Step]]


def strike(viewer: Viewer, event_id: str, reason: str, *, dependents: bool) -> Struck:
    """Under the lock: mark the event and what goes with it, then rebuild what they touched."""
    event = facts.event(viewer, event_id)
    if event.state == EventState.VOID:
        raise Refusal("already_void", "This is already void.")
    if event.state != EventState.POSTED:
        raise Refusal("not_posted", "A draft has not been announced. Edit or delete it instead.")

    struck = _with_follow_ups([event])
    while later := _later_in_chains(viewer, struck):
        if not dependents:
            words = "Later events depend on this one: {}. Void them first."
            raise Blocked("has_dependents", words, viewer, later)
        if viewer.hiding and facts.events(viewer).filter(id__in=ids_of(later)).count() < len(later):
            raise Refusal("hiding_secrets", "Show secrets first, to see all that this would void.")
        struck = list(dict.fromkeys([*struck, *_with_follow_ups(later)]))

    ids = ids_of(struck)
    touched = Link.objects.filter(event__in=ids).order_by("-number").values_list("subject", "key")
    undone = watch_subjects(viewer, touched)
    marks = {
        "state": EventState.VOID,
        "void_reason": reason,
        "voided_by": viewer.username,
        "voided_at": timezone.now(),
    }
    Event.objects.filter(id__in=ids).update(**marks)
    for each in struck:
        vars(each).update(marks)
    _reopen(viewer, [each for each in struck if each.kind in POSTS_DRAFTS])
    viewer.forget()
    cut_short = ledgers().strike(viewer, struck)
    subjects.rebuild(viewer, touched)
    about = ledgers().about(struck)
    log_events(viewer, about, Happened.VOIDED)
    viewer.forget()
    return Struck(about, undone, cut_short)


def _with_follow_ups(events: Collection[Event]) -> list[Event]:
    found, newest = list(events), list(events)
    while newest:
        ids = ids_of(newest)
        caused = Q(cause__in=ids) | Q(cause__in=Event.objects.filter(close__in=ids))
        rows = Event.objects.filter(caused, state=EventState.POSTED).order_by("number")
        newest = list(rows[: facts.FOLLOW_UPS_TOLD])
        if len(newest) == facts.FOLLOW_UPS_TOLD:  # the rest are never put into words
            newest += rows.only("kind", "audience", "day", "number")[facts.FOLLOW_UPS_TOLD :]
        found += newest
    return found


def _later_in_chains(viewer: Viewer, events: Collection[Event]) -> list[Event]:
    later = subjects.dependents(viewer, Link.objects.filter(event__in=ids_of(events)))
    known = set(events)
    return [event for event in later if event not in known]


def _reopen(viewer: Viewer, closes: Collection[Event]) -> None:
    """The deeds that a void close announced are drafts again."""
    deeds = list(Event.objects.filter(close__in=closes, state=EventState.POSTED))
    log_events(viewer, ledgers().about(deeds))
    for close in closes:
        announced = Greatest("recorded_at", Value(close.recorded_at))
        close.deeds.filter(state=EventState.POSTED).update(
            state=EventState.DRAFT,
            close=None,
            revision=F("revision") + 1,
            ruled_at=Coalesce("ruled_at", announced),
        )
