"""Void and amend. No kind has its own undo: what it touched is rebuilt without it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import F, Q
from django.utils import timezone

from campaign.core.changes.pending import Action
from campaign.core.inputs.shapes import values_of
from campaign.core.journal import facts, subjects
from campaign.core.journal.clock import give_up_days
from campaign.core.journal.commands import Command, Deed
from campaign.core.journal.ids import ids_of
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.logbook import log_events
from campaign.core.journal.planning import CLOSE, Blocked, Receipt, new_event
from campaign.core.journal.recording import FAIR_DICE, announce, enter
from campaign.core.journal.registry import kinds
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState, Link
from campaign.rules.outcomes import About
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Invalid, Refusal

AMOUNTS_STAY = Phrase(
    "mistake.amounts_stay",
    "Other events keep the amounts and rolls that they were announced with, "
    "even where those rested on a rank that this changes.",
)


def may_void(viewer: Viewer, event: Event) -> bool:
    own = kinds[event.kind].player_may_void and event.recorded_by == viewer.username
    return viewer.is_gm or own


def void(
    viewer: Viewer, key: str, reason: str, *, dependents: bool = False, preview: bool = False
) -> Receipt:
    """Void an event and its follow-ups, and with `dependents` all that is later in its chains.

    The receipt's follow-ups are whatever else was voided.
    """
    if not may_void(viewer, facts.event(viewer, key)):
        raise PermissionDenied("Only a GM may void this.")
    if dependents:
        viewer.must_be_gm()
    with locked(viewer, keep=not preview):
        moved = ledgers().watch(viewer)
        struck, cut_short = _strike(viewer, key, reason, dependents=dependents)
        event, *others = struck
        give_up_days(viewer, viewer.campaign.day)
        lines = ledgers().lines_of([event, *others[: facts.FOLLOW_UPS_TOLD]])
        along = [Receipt(each, lines.get(each.id, ()), (), about=struck[each]) for each in others]
        receipt = Receipt(event, lines[event.id], (), along, preview, struck[event], moved())
        for each in struck:
            each.warnings = []  # they were about recording it
        receipt.warnings = [*cut_short(), *_if_a_rank_moves(receipt)]
        receipt.warnings += [
            step for each in struck for step in kinds[each.kind].voided(viewer, each)
        ]
        return receipt


def amend(viewer: Viewer, key: str, command: Command, *, preview: bool = False) -> Receipt:
    """Void an event and record its replacement in the same place in the order, as one step."""
    viewer.must_be_gm()
    if command.path is None:
        raise Refusal("not_amendable", "This followed from another event. Amend that, or void it.")
    with locked(viewer, keep=not preview):
        moved = ledgers().watch(viewer)
        (old, *_), cut_short = _strike(viewer, key, "Amended", dependents=False)
        receipt = record_in_place_of(viewer, old, command, preview=preview)
        new = receipt.event
        give_up_days(viewer, viewer.campaign.day)
        receipt.today = new.changes = moved()
        new.save(update_fields=["changes"])
        receipt.warnings += [each for each in cut_short() if each not in receipt.warnings]
        receipt.warnings += _if_a_rank_moves(receipt)
        receipt.preview = preview
        return receipt if preview else announce(viewer, receipt)


def record_in_place_of(
    viewer: Viewer, old: Event, command: Command, *, preview: bool = False, renumbered: bool = False
) -> Receipt:
    """Under the lock, for an event that was just struck. `renumbered` puts it last on its day."""
    new = new_event(viewer, command)
    new.replaces, new.cause_id, new.revision = old, old.cause_id, old.revision + 1
    if not renumbered:
        new.number, new.posted_number = old.number, old.posted_number
    chance = None if preview else FAIR_DICE
    return enter(viewer, _in_place_of(old, command), chance=chance, event=new, rolls=old.rolls)


def strike_all(viewer: Viewer, keys: Iterable[str | None], reason: str) -> list[Event]:
    """Under the lock: those of these that stand, with their follow-ups and dependents."""
    struck: list[Event] = []
    for key in keys:
        if key and Event.objects.filter(id=key, state=EventState.POSTED).exists():
            struck += _strike(viewer, key, reason, dependents=True)[0]
    return struck


def _if_a_rank_moves(receipt: Receipt) -> list[Step]:
    moves = any(change.before[0] != change.after[0] for change in receipt.today)
    return [AMOUNTS_STAY()] if moves else []


def _in_place_of(old: Event, command: Command) -> Command:
    kept: dict[str, Any] = {"day": command.day or old.day}
    if isinstance(command, Deed) or command.kind == CLOSE:
        if values_of(command)["adventure"] not in (None, old.adventure):
            raise Invalid("adventure", "An amendment stays in its adventure. Void it to move it.")
        kept["adventure"] = old.adventure
    return replace(command, **kept)


def _strike(
    viewer: Viewer, event_id: str, reason: str, *, dependents: bool
) -> tuple[dict[Event, list[About]], Callable[[], list[Step]]]:
    """Mark the event and what goes with it, then rebuild. The event is first among the struck."""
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
        struck += [each for each in _with_follow_ups(later) if each not in struck]

    ids = ids_of(struck)
    marks = {
        "state": EventState.VOID,
        "void_reason": reason,
        "voided_by": viewer.username,
        "voided_at": timezone.now(),
    }
    Event.objects.filter(id__in=ids).update(**marks)
    for each in struck:
        vars(each).update(marks)
    _reopen(viewer, [each for each in struck if each.kind == CLOSE])
    touched = Link.objects.filter(event__in=ids).order_by("-number").values_list("subject", "key")
    viewer.forget()
    cut_short = ledgers().strike(viewer, struck)
    subjects.rebuild(viewer, touched)
    about = ledgers().about(struck)
    log_events(viewer, about, Action.VOIDED)
    viewer.forget()
    return about, cut_short


def _with_follow_ups(events: Collection[Event]) -> list[Event]:
    found, newest = list(events), list(events)
    while newest:
        ids = ids_of(newest)
        caused = Q(cause__in=ids) | Q(cause__in=Event.objects.filter(close__in=ids))
        newest = list(Event.objects.filter(caused, state=EventState.POSTED).order_by("number"))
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
    if deeds:
        Event.objects.filter(id__in=ids_of(deeds)).update(
            state=EventState.DRAFT, close=None, revision=F("revision") + 1
        )
