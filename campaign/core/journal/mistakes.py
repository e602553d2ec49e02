"""Void and amend. No kind has its own undo: what it touched is rebuilt without it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied

from campaign.core import signals
from campaign.core.inputs.shapes import values_of
from campaign.core.journal import facts
from campaign.core.journal.clock import give_up_days
from campaign.core.journal.commands import Command, Deed
from campaign.core.journal.earlier_rules import ruled_at
from campaign.core.journal.happenings import Happening
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.planning import POSTS_DRAFTS, Receipt, new_event
from campaign.core.journal.recording import FAIR_DICE, announce, enter
from campaign.core.journal.registry import kinds
from campaign.core.journal.striking import Struck, strike
from campaign.core.journal.undoing import CorrectionReceipt
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal

AMENDED = "Amended"  # the reason, if none is given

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
        struck = strike(viewer, key, reason, dependents=dependents)
        about = struck.events
        event, *others = about
        give_up_days(viewer, viewer.campaign.day)
        lines = ledgers().lines_of([event, *others[: facts.FOLLOW_UPS_TOLD]])
        along = [Receipt(each, lines.get(each.id, ()), (), about=about[each]) for each in others]
        receipt = Receipt(event, lines[event.id], (), along, preview, about[event], moved())
        for each in about:
            each.warnings = []  # they were about recording it
        receipt.warnings += [
            step for each in about for step in kinds[each.kind].voided(viewer, each)
        ]
        return _as_correction(receipt, struck)


def amend(
    viewer: Viewer,
    key: str,
    command: Command,
    *,
    reason: str = "",
    todays_rules: bool = False,
    preview: bool = False,
) -> Receipt:
    """Void an event and record its replacement in the same place in the order, as one step."""
    viewer.must_be_gm()
    if command.path is None:
        raise Refusal("not_amendable", "This followed from another event. Amend that, or void it.")
    with locked(viewer, keep=not preview):
        moved = ledgers().watch(viewer)
        struck = strike(viewer, key, reason or AMENDED, dependents=False)
        old, *_ = struck.events
        replaced = Receipt(old, ledgers().lines_of([old])[old.id], (), about=struck.events[old])
        receipt = record_in_place_of(
            viewer, old, command, preview=preview, todays_rules=todays_rules
        )
        new = receipt.event
        give_up_days(viewer, viewer.campaign.day)
        receipt.today = new.changes = moved()
        new.save(update_fields=["changes"])
        receipt = _as_correction(replace(receipt, preview=preview), struck, replaced)
        return receipt if preview else announce(viewer, receipt)


def record_in_place_of(
    viewer: Viewer,
    old: Event,
    command: Command,
    *,
    preview: bool = False,
    renumbered: bool = False,
    todays_rules: bool = False,
) -> Receipt:
    """Under the lock, for an event that was just struck. `renumbered` puts it last on its day."""
    new = new_event(viewer, command)
    new.replaces, new.cause_id, new.revision = old, old.cause_id, old.revision + 1
    new.ruled_at = None if todays_rules else ruled_at(viewer, old)
    if not renumbered:
        new.number, new.posted_number = old.number, old.posted_number
    chance = None if preview else FAIR_DICE
    receipt = enter(viewer, _in_place_of(old, command), chance=chance, event=new, rolls=old.rolls)
    signals.event_amended.send(Event, old=old, new=new)
    return receipt


def strike_all(viewer: Viewer, keys: Iterable[str | None], reason: str) -> list[Event]:
    """Under the lock: those of these that stand, with their follow-ups and dependents."""
    struck: list[Event] = []
    for key in keys:
        if key and Event.objects.filter(id=key, state=EventState.POSTED).exists():
            struck += strike(viewer, key, reason, dependents=True).events
    return struck


def _as_correction(
    receipt: Receipt, struck: Struck, replaced: Receipt | None = None
) -> CorrectionReceipt:
    undone, warnings = struck.undone()
    warnings += [each for each in struck.cut_short() if each not in receipt.warnings]
    if any(change.before[0] != change.after[0] for change in receipt.today):
        warnings.append(AMOUNTS_STAY())
    receipt.warnings += warnings
    return CorrectionReceipt(**vars(receipt), undone=undone, replaced=replaced)


def _in_place_of(old: Event, command: Command) -> Command:
    kept: dict[str, Any] = {"day": command.day or old.day}
    if isinstance(command, Deed) or command.kind in POSTS_DRAFTS:
        if values_of(command)["adventure"] not in (None, old.adventure):
            raise Invalid("adventure", "An amendment stays in its adventure. Void it to move it.")
        kept["adventure"] = old.adventure
        # 0.1.0 could date a deed after its lines, which is no longer taken.
        kept["day"] = command.day or min(old.day, old.posted_at.day)
    elif isinstance(command, Happening):
        kept["adventure"] = command.adventure or old.adventure
    return replace(command, **kept)
