"""What refers to a row, in any app: by a foreign key, or by its id in stored JSON."""

import json
from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db.models import JSONField, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import Contains

from campaign.core.viewer import Viewer
from campaign.models import Event, Link, Record


def parts_of(row: Record) -> Iterator[QuerySet[Any]]:
    """The rows with which higher apps extend it, such as an alliance's terms."""
    for model in _game_tables():
        for field in model._meta.fields:
            if field.one_to_one and field.related_model is type(row):
                yield model._default_manager.filter(**{field.name: row})


def all_references(viewer: Viewer, row: Record) -> Iterator[QuerySet[Any]]:
    """A query for each table, with the earliest in the journal first."""
    for model in _game_tables():
        refers = Q(key__contains=row.id) if model is Link else Q()
        for field in model._meta.fields:
            if field.related_model is type(row):
                refers |= Q(**{field.name: row})
            elif isinstance(field, JSONField):
                refers |= naming(field.name, row)
        if refers:
            rows = model._default_manager.filter(refers, campaign=viewer.campaign)
            if model is Event:
                rows = rows.order_by("number", "revision")
            elif hasattr(model, "event"):
                rows = rows.order_by("event__number", "event__revision")
            yield rows


def naming(json_field: str, row: Record) -> Q:
    """As a whole JSON string. Within words that someone typed, an id refers to nothing."""
    return Q(Contains(Cast(json_field, TextField()), json.dumps(row.id)))


def _game_tables() -> list[type[Record]]:
    """Not those of one installation: a request, say, keeps its own words for what it names."""
    records = (model for model in apps.get_models() if issubclass(model, Record))
    return [model for model in records if getattr(model, "exported", True)]
