"""A request is seen by whoever made it and by the GM, and by nobody else."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet
from django.shortcuts import get_object_or_404
from rest_framework.exceptions import ValidationError

from campaign.core.inputs import parse
from campaign.core.inputs.forms import errors_of
from campaign.core.journal import recording
from campaign.core.journal.commands import Command
from campaign.core.journal.registry import kinds
from campaign.core.stories import journal
from campaign.core.stories.stories import Story, story_of
from campaign.core.viewer import Viewer
from campaign.requests.models import Request, State
from campaign.rules.refusals import Invalid, Refusal


def requestable() -> dict[str, type[Command]]:
    return {kind.path: kind for kind in kinds.values() if kind.requestable and kind.path}


def on_offer(viewer: Viewer) -> list[tuple[str, str]]:
    """The path and label of each kind that may be asked for in this campaign."""
    rules = viewer.campaign.house_rules
    return [(path, kind.label) for path, kind in requestable().items() if kind.enabled(rules)]


def requests(viewer: Viewer) -> QuerySet[Request]:
    rows = Request.objects.filter(campaign=viewer.campaign).select_related("seat__user", "event")
    return rows if viewer.sees_secrets else rows.filter(seat=viewer.seat)


def with_outcomes(viewer: Viewer) -> QuerySet[Request]:
    """`event_seen` may be false, since a GM can adjust a request into someone else's secret."""
    seen = journal.events(viewer).filter(id=OuterRef("event"))
    return requests(viewer).annotate(event_seen=Exists(seen))


def waiting(viewer: Viewer) -> QuerySet[Request]:
    return requests(viewer).filter(state=State.WAITING)


def answered(viewer: Viewer) -> QuerySet[Request]:
    return with_outcomes(viewer).exclude(state=State.WAITING)


def request(viewer: Viewer, request_id: str) -> Request:
    return get_object_or_404(requests(viewer), id=request_id)


def still_waiting(viewer: Viewer, request_id: str) -> Request:
    found = request(viewer, request_id)
    if found.state != State.WAITING:
        raise Refusal("already_answered", f"This request was {found.state} already.")
    return found


@dataclass(frozen=True)
class Forecast:
    """What approving a request would do now, or what stands in its way."""

    request: Request
    story: Story | None = None
    problems: tuple[str, ...] = ()


def forecast(viewer: Viewer, request: Request) -> Forecast:
    try:
        receipt = recording.preview(viewer, parse(request.command, request.input, viewer))
    except (ValidationError, Invalid, Refusal) as error:
        problems = [problem for each in errors_of(error).values() for problem in each]
        return Forecast(request, problems=tuple(problems))
    return Forecast(request, story_of(viewer, receipt))
