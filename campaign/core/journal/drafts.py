"""Deeds that wait in an open adventure: editing them, and posting them at its close."""

from collections.abc import Iterable

from campaign.core.inputs.errors import FAULTS, in_words
from campaign.core.journal import facts
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.earlier_rules import plan, ruled_at
from campaign.core.journal.logbook import log_draft
from campaign.core.journal.planning import Receipt, command_of
from campaign.core.journal.recording import FAIR_DICE, announce, enter, store
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.models import Event, EventState
from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal, Refusals


def _draft(viewer: Viewer, key: str) -> Event:
    event = facts.event(viewer, key)
    must_be_draft(event.state)
    return event


def must_be_draft(state: str) -> None:
    if state != EventState.DRAFT:
        raise Refusal("not_a_draft", "What was announced is never changed. Amend or void it.")


def edit_draft(viewer: Viewer, key: str, command: Command) -> Receipt:
    viewer.must_be_gm()
    with locked(viewer):
        draft = _draft(viewer, key)
        draft.posted_number, draft.ruled_at = None, ruled_at(viewer, draft)
        receipt = enter(viewer, command, chance=FAIR_DICE, event=draft, rolls=draft.rolls)
        return announce(viewer, receipt)


def discard_draft(viewer: Viewer, key: str, *, preview: bool = False) -> None:
    viewer.must_be_gm()
    if preview:
        _draft(viewer, key)
        return
    with locked(viewer):
        draft = _draft(viewer, key)
        draft.state = EventState.DISCARDED
        draft.save(update_fields=["state"])
        log_draft(draft)


def post_drafts(closing: Scene, drafts: Iterable[Event], *, todays_rules: bool = False) -> None:
    """Work each draft out afresh on its own day, and post its lines on the closing day."""
    viewer, close = closing.viewer, closing.event
    faults: list[Refusal] = []
    for draft in drafts:
        draft.ruled_at = None if todays_rules else ruled_at(viewer, draft)
        draft.state, draft.close, draft.posted_day = EventState.POSTED, close, close.day
        # An amended close keeps its place in the order, and so do its deeds.
        if not (close.replaces_id and draft.posted_number):
            draft.posted_number = viewer.campaign.last_number + 1
        scene = Scene(viewer, draft, Dice(closing.dice.chance, draft.rolls))
        try:
            with locked(viewer):
                command = command_of(viewer, draft)
                posted = store(scene, command, plan(scene, command))
            close.warnings += [each for each in draft.warnings if each not in close.warnings]
            closing.cautions.extend(w for w in posted.warnings if w not in closing.cautions)
        except FAULTS as fault:
            code = fault.code if isinstance(fault, Refusal) else "invalid_draft"
            named = f"“{tell(viewer, draft.summary)}”: {in_words(fault, viewer)}"
            faults.append(Refusal(code, "A deed cannot be announced as it is.", gm_detail=named))
    if faults:
        raise Refusals(faults)
