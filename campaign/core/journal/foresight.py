"""What planned lines would do to standings. Nothing here writes."""

from collections.abc import Collection, Iterable
from itertools import groupby

from campaign.core.inputs.errors import FAULTS, in_words
from campaign.core.journal.commands import Scene
from campaign.core.journal.earlier_rules import plan, ruled_at
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.planning import Receipt, command_of, drafts_of
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState
from campaign.rules.dice import Dice
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.time import Moment

AT_FAULT = Phrase("draft_at_fault", "As things stand, this cannot be announced. {why}")


def foresee(scene: Scene, outcome: Outcome) -> Receipt:
    viewer, event = scene.viewer, scene.event
    receipt = Receipt(event, outcome.lines, (), about=outcome.mentions, warnings=scene.cautions)
    if event.adventure is None or event.state != EventState.DRAFT:
        [projected] = ledgers().project(viewer, [outcome.lines], event.posted_at)
        receipt.changes, receipt.today = projected.changes, projected.today
        receipt.warnings += projected.warnings
    elif outcome.lines:
        earlier = drafts_of(event.adventure).filter(number__lt=event.number)
        _as_if_closed(viewer, [*(_afresh(viewer, each) for each in earlier), receipt])
    return receipt


def drafts_afresh(viewer: Viewer, drafts: Collection[Event]) -> dict[str, Receipt]:
    """By id. A draft's amounts are never stored, since almost anything can change them."""
    if not drafts:
        return {}
    waiting = Event.objects.filter(
        adventure__in={each.adventure_id for each in drafts},
        state=EventState.DRAFT,
        number__lte=max(each.number for each in drafts),
    )
    receipts = [_afresh(viewer, each) for each in waiting.order_by("adventure_id", "number")]
    for _, together in groupby(receipts, lambda receipt: receipt.event.adventure_id):
        _as_if_closed(viewer, together)
    return {receipt.event.id: receipt for receipt in receipts}


def _afresh(viewer: Viewer, draft: Event) -> Receipt:
    draft.ruled_at = ruled_at(viewer, draft)
    scene = Scene(viewer, draft, Dice(None, draft.rolls))
    try:
        outcome = plan(scene, command_of(viewer, draft))
    except FAULTS as fault:
        draft.details, draft.warnings = [], [AT_FAULT(why=in_words(fault, scene.viewer))]
        return Receipt(draft, (), ())
    return Receipt(draft, outcome.lines, (), about=outcome.mentions, warnings=scene.cautions)


def _as_if_closed(viewer: Viewer, drafts: Iterable[Receipt]) -> None:
    """A draft's changes are what a close today would make them, after the drafts before it."""
    drafts = list(drafts)
    now = Moment(viewer.campaign.day, viewer.campaign.last_number + 1)
    projected = ledgers().project(viewer, [each.lines for each in drafts], now)
    for draft, projection in zip(drafts, projected, strict=True):
        draft.changes = projection.changes
        draft.warnings += projection.warnings
