"""The events that a viewer may know of, as whole rows. They are shown only as stories."""

from collections.abc import Sequence
from typing import Any

from django.db.models import BooleanField, Func, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.http import Http404

from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.registry import kinds
from campaign.core.prepared import prepared_for_many
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState
from campaign.rules.outcomes import Audience

EVENT_ORDER = ("day", "number", "revision")
FOLLOW_UPS_TOLD = 200  # for each event: an import may have thousands


class _Common(Func):
    """A condition that many rows meet.

    With no statistics, SQLite takes a campaign for ten events, and would read them all sooner
    than use the index of causes, adventures or ids.
    """

    template = "%(expressions)s"
    output_field = BooleanField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template="likelihood(%(expressions)s, 0.01)")


def events(
    viewer: Viewer,
    *,
    adventure: str | None = None,
    character: str | None = None,
    kind: str | None = None,
    minor: bool = True,
) -> QuerySet[Event]:
    """Asking for a kind finds its events even if they are minor."""
    states = [EventState.POSTED, EventState.VOID, *([EventState.DRAFT] if viewer.is_gm else [])]
    rules = viewer.campaign.house_rules
    found = Event.objects.filter(_Common(Q(campaign=viewer.campaign)), state__in=states)
    if switched_off := [name for name, each in kinds.items() if not each.enabled(rules)]:
        found = found.exclude(kind__in=switched_off)
    if not viewer.sees_secrets:
        mentioned = Q(ledgers().mentioned(viewer), audience=Audience.MENTIONED)
        found = found.filter(Q(audience=Audience.EVERYONE) | mentioned)
    if viewer.hiding:  # only a GM has drafts, and only drafts are in a planned adventure
        found = found.exclude(adventure__planned=True)
    if adventure:
        found = found.filter(adventure=adventure)
    if character:
        found = found.filter(ledgers().mentioned(viewer, character))
    if kind:
        return found.filter(kind=kind)
    return found if minor else found.filter(minor=False)


def event(viewer: Viewer, event_id: str) -> Event:
    try:
        return events(viewer).get(id=event_id)
    except Event.DoesNotExist:
        raise Http404("No such event.") from None


def corrected(viewer: Viewer, among: Sequence[Event]) -> list[Event]:
    """The events that these amended, and those that amended these."""
    old = [each.replaces_id for each in among if each.replaces_id]
    void = [each.id for each in among if each.state == EventState.VOID]
    return list(events(viewer).filter(Q(id__in=old) | Q(replaces__in=void))) if old or void else []


@prepared_for_many
def _any_caused_by(ids: Sequence[str]) -> QuerySet[Event]:
    """Most have no follow-ups, and this is far cheaper than asking which a viewer may see."""
    return Event.objects.filter(cause__in=ids).only("id")[:1]


def follow_ups(viewer: Viewer, causes: Sequence[Event]) -> list[Event]:
    """The first few that each of these caused directly."""
    if not _any_caused_by([each.id for each in causes]):
        return []
    caused = events(viewer).filter(cause__in=causes).order_by("number")
    first = list(caused[:FOLLOW_UPS_TOLD])
    if len(first) < FOLLOW_UPS_TOLD or len(causes) == 1:
        return first
    placed = caused.annotate(place=Window(RowNumber(), partition_by="cause", order_by="number"))
    return list(placed.filter(place__lte=FOLLOW_UPS_TOLD))
