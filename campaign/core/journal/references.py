"""What refers to a row, in any app: by a foreign key, or by its id in stored JSON."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from django.apps import apps
from django.db.models import CASCADE, ForeignKey, JSONField, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import Contains

from campaign.core.viewer import Viewer
from campaign.models import STANDING, Event, Link, Record, SoftDeletable

# Where an event names what it does not need: one whom an amendment left out, or an import made.
IN_PASSING = {(Event, "changes"), (Event, "warnings"), (Event, "gm_result")}


def parts_of(row: Record) -> Iterator[QuerySet[Any]]:
    """The rows with which higher apps extend it, such as an alliance's terms."""
    for model in _game_tables():
        for field in model._meta.fields:
            if field.one_to_one and field.related_model is type(row):
                yield model._default_manager.filter(**{field.name: row})


def is_named(viewer: Viewer, row: Record) -> bool:
    """By anything that would outlast it, even if that is void or deleted."""
    telling = [model for model in apps.get_models() if getattr(model, "tells_of_rows", False)]
    tables = [*_game_tables(), *telling]
    return any(rows.exists() for rows in _references(viewer, row, tables, but=set()))


def uses_of(viewer: Viewer, row: Record) -> Iterator[QuerySet[Any]]:
    """What needs it: a query for each table, with the earliest in the journal first."""
    for rows in _references(viewer, row, _game_tables(), but=IN_PASSING):
        if rows.model is Event:
            rows = rows.order_by("number", "revision")
        elif hasattr(rows.model, "event"):
            rows = rows.order_by("event__number", "event__revision")
        yield rows.filter(_in_force(rows.model))


def _references(
    viewer: Viewer, row: Record, tables: Iterable[Any], *, but: set[Any]
) -> Iterator[QuerySet[Any]]:
    for model in tables:
        refers = Q(key__contains=row.id) if model is Link else Q()
        for field in model._meta.fields:
            if isinstance(field, ForeignKey) and field.related_model is type(row):
                if field.remote_field.on_delete is not CASCADE:  # or it is the row's own
                    refers |= Q(**{field.name: row})
            elif isinstance(field, JSONField) and (model, field.name) not in but:
                refers |= _naming(field.name, row)
        if refers:
            yield model._default_manager.filter(refers, campaign=viewer.campaign)


def _in_force(model: type[Record]) -> Q:
    """Neither void nor deleted, nor a part of what is. A model may narrow that by `in_force`."""
    condition: Q = getattr(model, "in_force", Q())
    if model is Event:
        return Q(state__in=STANDING)
    if issubclass(model, SoftDeletable):
        condition &= Q(deleted=False)
    for field in model._meta.fields:
        parent = None if field.null else field.related_model
        if parent is Event:
            condition &= Q(**{f"{field.name}__state__in": STANDING})
        elif isinstance(parent, type) and issubclass(parent, SoftDeletable):
            condition &= Q(**{f"{field.name}__deleted": False})
    return condition


def _naming(json_field: str, row: Record) -> Q:
    """As a whole JSON string. Within words that someone typed, an id refers to nothing."""
    return Q(Contains(Cast(json_field, TextField()), json.dumps(row.id)))


def _game_tables() -> list[type[Record]]:
    """Not those of one installation: a request, say, keeps nothing from being deleted."""
    records = (model for model in apps.get_models() if issubclass(model, Record))
    return [model for model in records if getattr(model, "exported", True)]
