"""Previewing and recording a command. Both run the same plan."""

import random
from collections.abc import Iterable
from dataclasses import replace

from django.db.models import Model

from campaign.core.changes.pending import Happened
from campaign.core.inputs.shapes import refreshed, values_of
from campaign.core.journal import facts, registry, subjects
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.earlier_rules import plan, ruled_at
from campaign.core.journal.foresight import foresee
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.logbook import log_draft, log_events
from campaign.core.journal.planning import Receipt, authorise, new_event, place
from campaign.core.locking import locked, rehearsal
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Event, EventState
from campaign.rules.dice import Dice, Roll
from campaign.rules.outcomes import Outcome

FAIR_DICE = random.SystemRandom()


def preview(viewer: Viewer, command: Command, *, draft: str | None = None) -> Receipt:
    """What recording would do, with nothing stored and no die rolled."""
    authorise(viewer, command)
    if command.rehearsed:
        return _rehearse(viewer, command)
    command = refreshed(command, viewer)
    event = facts.event(viewer, draft) if draft else new_event(viewer, command)
    event.ruled_at = ruled_at(viewer, event) if draft else None
    place(viewer, command, event)
    scene = Scene(viewer, event, Dice(None, event.rolls))
    outcome = plan(scene, command)
    if event.state == EventState.POSTED and any(registry.follow_ups(scene, command)):
        return _rehearse(viewer, command)
    return replace(foresee(scene, outcome), preview=True)


def _rehearse(viewer: Viewer, command: Command) -> Receipt:
    with rehearsal(viewer):
        receipt = enter(viewer, command, chance=None)
    receipt.preview = True
    return receipt


def record(viewer: Viewer, command: Command, *, chance: random.Random = FAIR_DICE) -> Receipt:
    """Lock the campaign, plan, and store the outcome with all that follows from it."""
    with locked(viewer):
        authorise(viewer, command)
        return announce(viewer, enter(viewer, command, chance=chance))


def announce(viewer: Viewer, receipt: Receipt) -> Receipt:
    """Log what someone recorded as news, which is what webhooks pass on."""
    event = receipt.event
    if event.state == EventState.POSTED:
        # The changes of an amendment or a rehearsed event already include those of its follow-ups.
        whole = event.replaces_id or registry.kinds[event.kind].rehearsed
        news = [receipt, *(() if whole else receipt.follow_ups)]
        log_events(viewer, {each.event: each.about for each in news}, Happened.ANNOUNCED)
    return receipt


def enter(
    viewer: Viewer,
    command: Command,
    *,
    chance: random.Random | None,
    event: Event | None = None,
    cause: Event | None = None,
    rolls: Iterable[Roll] = (),
) -> Receipt:
    """Record under a lock that is already held, as a new event or into the one given."""
    command = refreshed(command, viewer)
    event = event or new_event(viewer, command)
    if cause:
        event.cause, event.ruled_at = cause, cause.ruled_at
    place(viewer, command, event)
    scene = Scene(viewer, event, Dice(chance, rolls))
    return store(scene, command, plan(scene, command))


def store(scene: Scene, command: Command, outcome: Outcome) -> Receipt:
    viewer, event = scene.viewer, scene.event
    about = outcome.mentions
    receipt = foresee(scene, outcome)
    event.changes = receipt.today
    moved = ledgers().watch(viewer) if command.rehearsed else None
    _use_numbers(viewer.campaign, event)
    if not event._state.adding:
        ledgers().unmention(event)
    event.save(force_insert=event._state.adding)
    if event.state == EventState.DRAFT:
        ledgers().post(viewer, event, (), about)
        log_draft(event)
        return receipt

    command.store(scene, outcome)
    subjects.link(viewer, event, outcome.states)
    log_events(viewer, {event: about})
    ledgers().post(viewer, event, outcome.lines, about)
    viewer.forget()
    for follow_up in registry.follow_ups(scene, command):
        rolls = _rolls_kept_for(follow_up, event)
        entered = enter(viewer, follow_up, chance=scene.dice.chance, cause=event, rolls=rolls)
        receipt.follow_ups.append(entered)
    if moved:
        receipt.lines = ledgers().lines_of([event])[event.id]
        receipt.changes = ledgers().changes_of(viewer, [event])[event.id]
        receipt.today = event.changes = moved()
        event.save(update_fields=["changes", "warnings"])
    return receipt


def _rolls_kept_for(follow_up: Command, cause: Event) -> list[Roll]:
    """An amendment keeps its follow-ups' dice too: those of the same kind about the same rows."""
    if cause.replaces_id is None:
        return []
    rows = {name: row.pk for name, row in values_of(follow_up).items() if isinstance(row, Model)}
    before = Event.objects.filter(cause=cause.replaces_id, kind=follow_up.kind)
    return next((old.rolls for old in before if rows.items() <= old.input.items()), [])


def _use_numbers(campaign: Campaign, event: Event) -> None:
    last = max(event.number, event.posted_number or 0)
    if last > campaign.last_number:
        campaign.last_number = last
        campaign.save(update_fields=["last_number"])
