"""Moving all that is recorded on some days to others. Nothing is planned again, so points stay."""

from collections.abc import Collection, Iterator, Mapping

from django.apps import apps
from django.db.models import Case, F, Model, PositiveIntegerField, Q, When

from campaign.core.journal import subjects
from campaign.core.journal.ids import ids_of
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.logbook import log_draft, log_events
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState, Link


def redate(viewer: Viewer, days: Mapping[int, int], *, but: Collection[Event] = ()) -> None:
    """Under the lock. `days` must put nothing before what it came after in a chain."""
    if not days:
        return
    campaign, left_alone = viewer.campaign, ids_of(but)
    on_those_days = Q(day__in=days) | Q(posted_day__in=days)
    events = Event.objects.filter(on_those_days, campaign=campaign).exclude(id__in=left_alone)
    moved = list(events.only("state", "audience"))
    links = Link.objects.filter(campaign=campaign, day__in=days, event__state=EventState.POSTED)
    touched = list(links.exclude(event__in=left_alone).values_list("subject", "key"))

    events.update(day=_new("day", days), posted_day=_new("posted_day", days))
    for model, field in _dated():
        rows = model._default_manager.filter(campaign=campaign, **{f"{field}__in": days})
        rows = rows.exclude(event__in=left_alone) if model is Link else rows
        rows.update(**{field: _new(field, days)})
    viewer.forget()
    ledgers().redate(viewer, days)
    subjects.rebuild(viewer, touched)

    told = [each for each in moved if each.state in (EventState.POSTED, EventState.VOID)]
    log_events(viewer, ledgers().about(told))
    for each in moved:
        if each.state == EventState.DRAFT:
            log_draft(each)


def _new(field: str, days: Mapping[int, int]) -> Case:
    cases = (When(**{field: old}, then=new) for old, new in days.items())
    return Case(*cases, default=F(field), output_field=PositiveIntegerField())


def _dated() -> Iterator[tuple[type[Model], str]]:
    """The rows that have their event's day, such as loans, or name a field as `dated_by`."""
    for model in apps.get_models():
        of_an_event = {"event", "day"} <= {each.name for each in model._meta.fields}
        if field := getattr(model, "dated_by", of_an_event and "day"):
            yield model, field
