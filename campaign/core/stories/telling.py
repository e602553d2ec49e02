"""Turning events into stories: the one way out of the journal."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from campaign.core.journal import facts as journal
from campaign.core.journal.foresight import drafts_afresh
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.mistakes import may_void
from campaign.core.journal.planning import Receipt, input_of
from campaign.core.journal.registry import kinds
from campaign.core.journal.undoing import CorrectionReceipt
from campaign.core.selectors.adventures import adventures
from campaign.core.stories.story import Side, Story, ToldChange, ToldLine
from campaign.core.viewer import Viewer
from campaign.core.wording import name, tell
from campaign.models import Event, EventState
from campaign.rules.outcomes import About, Audience, Change, NewLine


def stories(viewer: Viewer, events: Sequence[Event], *, in_full: bool = False) -> list[Story]:
    """Of events from `journal.events`, in a number of queries that does not grow with them.

    Only `in_full` do follow-ups come with their lines, which a list has no room for.
    """
    if not events:
        return []
    drafts = drafts_afresh(viewer, [each for each in events if each.state == EventState.DRAFT])
    caused, corrected = journal.follow_ups(viewer, events), journal.corrected(viewer, events)
    lines = ledgers().lines_of([*events, *corrected, *(caused if in_full else ())])
    posted = [each for each in events if each.state == EventState.POSTED and lines[each.id]]
    changes = ledgers().changes_of(viewer, posted)
    follow_ups: dict[str | None, list[Story]] = {}
    for each in caused:
        story = _story(viewer, Receipt(each, lines[each.id] if in_full else (), ()), [])
        follow_ups.setdefault(each.cause_id, []).append(story)
    old = {each.id: Receipt(each, lines[each.id], ()) for each in corrected}
    new = {each.replaces_id: each.id for each in corrected}
    told = []
    for each in events:
        receipt = drafts.get(each.id) or Receipt(each, lines[each.id], changes.get(each.id, ()))
        if each.replaces_id in old:
            receipt = CorrectionReceipt(**vars(receipt), replaced=old[each.replaces_id])
        told.append(_story(viewer, receipt, follow_ups.get(each.id, []), new.get(each.id)))
    return told


def as_news(viewer: Viewer, events: Sequence[Event]) -> list[Story]:
    """Stories of events that were only just recorded, with how each moved today's standings."""
    return [
        replace(story, today=_changes(viewer, (Change(*each) for each in event.changes)))
        for event, story in zip(events, stories(viewer, events), strict=True)
    ]


def story_of(viewer: Viewer, receipt: Receipt) -> Story:
    """For whoever recorded or previewed it.

    What has no lines that stand, as a void or a new ladder has none, gives today's as its changes.
    """
    receipt = replace(receipt, changes=receipt.changes or receipt.today)
    if (
        isinstance(receipt, CorrectionReceipt)
        and receipt.replaced
        and not may_hear(viewer, receipt.replaced)
    ):
        receipt.replaced = None
    follow_ups = [
        story_of(viewer, replace(each, preview=receipt.preview))
        for each in receipt.follow_ups[: journal.FOLLOW_UPS_TOLD]
        if may_hear(viewer, each)
    ]
    return _story(viewer, receipt, follow_ups, warned=not viewer.hiding)


def may_hear(viewer: Viewer, receipt: Receipt) -> bool:
    """`journal.events`, for an event that may have been rolled back."""
    if viewer.sees_secrets or receipt.event.audience == Audience.EVERYONE:
        return True
    seen = any(ledgers().may_see(viewer, about) for about in receipt.about)
    return seen and receipt.event.audience == Audience.MENTIONED


def _story(
    viewer: Viewer,
    receipt: Receipt,
    follow_ups: list[Story],
    replaced_by: str | None = None,
    *,
    warned: bool = False,
) -> Story:
    event, gm = receipt.event, viewer.sees_secrets
    old, undone = (
        (receipt.replaced, receipt.undone) if isinstance(receipt, CorrectionReceipt) else (None, ())
    )
    stored = not receipt.preview or event.state == EventState.VOID
    return Story(
        id=event.id if stored else None,
        campaign_id=event.campaign_id,
        kind=event.kind,
        state=event.state,
        day=event.day,
        adventure=adventures(viewer).get(event.adventure_id) if event.adventure_id else None,
        announced_at_a_close=event.close_id is not None,
        recorded_by=event.recorded_by,
        recorded_at=event.recorded_at if stored else None,
        voided_by=event.voided_by,
        void_reason=event.void_reason,
        may_void=may_void(viewer, event),
        label=kinds[event.kind].label_for(event.input),
        summary=tell(viewer, event.summary),
        details=_words(viewer, [*event.details, *(event.gm_details if gm else ())]),
        lines=_lines(viewer, receipt.lines),
        changes=_changes(viewer, receipt.changes),
        today=_changes(viewer, receipt.today),
        result=event.result | (event.gm_result if gm else {}),
        warnings=[
            {"code": step[0], "detail": tell(viewer, step)}
            for step in ([*event.warnings, *receipt.warnings] if gm or warned else ())
        ],
        follow_ups=follow_ups,
        undone=list(undone),
        replaces=old.event.id if old else event.replaces_id if gm else None,
        replaced_lines=_lines(viewer, old.lines if old else ()),
        amend_reason=old.event.void_reason if old else "",
        replaced_by=replaced_by,
        input=input_of(event) if gm else None,
        rolls=event.rolls if gm else [],
        gm_note=event.gm_note if gm else "",
    )


def _lines(viewer: Viewer, lines: Iterable[NewLine]) -> list[ToldLine]:
    return [
        ToldLine(*_names(viewer, line), line.points, _words(viewer, line.steps))
        for line in lines
        if ledgers().may_see(viewer, About(line.character, line.community))
    ]


def _changes(viewer: Viewer, changes: Iterable[Change]) -> list[ToldChange]:
    return [
        ToldChange(*_names(viewer, change), Side(*change.before), Side(*change.after))
        for change in changes
        if ledgers().may_see(viewer, About(change.character, change.community))
    ]


def _names(viewer: Viewer, of: NewLine | Change) -> tuple[str, str, str, str]:
    character, community = of.character, of.community
    named = name(viewer, "character", character), name(viewer, "community", community)
    return character, community, *named


def _words(viewer: Viewer, steps: Iterable[Sequence[Any]]) -> list[str]:
    return [tell(viewer, step) for step in steps]
