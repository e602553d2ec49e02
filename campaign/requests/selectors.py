"""Requests, as their askers and the GM read them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.text import capfirst

from campaign.core.inputs import parse
from campaign.core.inputs.errors import FAULTS, errors_of
from campaign.core.journal import facts as journal
from campaign.core.journal import recording
from campaign.core.journal.commands import Command
from campaign.core.journal.registry import kinds
from campaign.core.selectors.paging import Page, Paging
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories, story_of
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.requests import facts
from campaign.requests.models import Request, State
from campaign.requests.wishes import said, verb_of


def requestable() -> dict[str, type[Command]]:
    return {kind.path: kind for kind in kinds.values() if kind.requestable and kind.path}


def on_offer(viewer: Viewer) -> list[tuple[str, str]]:
    """The path and label of each kind that may be asked for in this campaign."""
    rules = viewer.campaign.house_rules
    return [
        (path, capfirst(verb_of(kind)))
        for path, kind in requestable().items()
        if kind.enabled(rules)
    ]


@dataclass(frozen=True)
class Asked:
    id: str
    kind: str
    label: str
    asked_by: str
    input: dict[str, Any]
    sentence: str
    particulars: list[str]
    note: str
    state: str
    reason: str
    event: str | None
    outcome: Story | None  # none too if the GM adjusted it into someone else's secret


def _asked(viewer: Viewer, rows: Sequence[Request]) -> list[Asked]:
    answers = [row.event_id for row in rows if row.event_id]
    events = list(journal.events(viewer).filter(id__in=answers)) if answers else []
    outcomes = {story.id: story for story in stories(viewer, events)}
    told = [[tell(viewer, step) for step in said(r.command, r.input, r.words)] for r in rows]
    return [
        Asked(
            id=row.id,
            kind=row.kind,
            label=row.label,
            asked_by=row.seat.user.username,
            input=row.input,
            sentence=sentence,
            particulars=particulars,
            note=row.note,
            state=row.state,
            reason=row.reason,
            event=row.event_id,
            outcome=outcomes.get(row.event_id),
        )
        for row, (sentence, *particulars) in zip(rows, told, strict=True)
    ]


def request(viewer: Viewer, key: str) -> Asked:
    return _asked(viewer, [get_object_or_404(facts.requests(viewer), id=key)])[0]


def still_waiting(viewer: Viewer, key: str) -> Asked:
    return _asked(viewer, [facts.still_waiting(viewer, key)])[0]


def waiting(viewer: Viewer) -> list[Asked]:
    return _asked(viewer, list(facts.requests(viewer).filter(state=State.WAITING)))


def own_since(viewer: Viewer, since: datetime, most: int) -> tuple[list[Asked], list[Asked]]:
    """The viewer's own that wait, and the latest few that were answered after a time."""
    rows = facts.own_since(viewer, since)
    answered = [row for row in rows if row.state != State.WAITING][:most]
    return _asked(viewer, [r for r in rows if r.state == State.WAITING]), _asked(viewer, answered)


def newest_first(
    viewer: Viewer, paging: Paging, *, states: Collection[str] = (), character: str | None = None
) -> Page[Asked]:
    rows = facts.requests(viewer).filter(state__in=states or State.values)
    if character:
        rows = rows.filter(input__character=character)
    page = paging.newest_first(rows, ["created_at", "id"])
    return Page(_asked(viewer, page.items), page.cursor)


@dataclass(frozen=True)
class Forecast:
    """What approving a request would do now, or what stands in its way."""

    request: Asked
    story: Story | None = None
    problems: tuple[str, ...] = ()

    @property
    def shown(self) -> object:
        return self.story and self.story.shown


def forecast(viewer: Viewer, request: Asked) -> Forecast:
    try:
        receipt = recording.preview(viewer, parse(kinds[request.kind], request.input, viewer))
    except FAULTS as error:
        problems = [problem for each in errors_of(error, viewer).values() for problem in each]
        return Forecast(request, problems=tuple(problems))
    return Forecast(request, story_of(viewer, receipt))
