"""Deleting what was added by mistake. What history refers to is retired, never deleted."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import JSONField, QuerySet, RestrictedError, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import Contains

from campaign.journal.ledgers import ledgers
from campaign.models import Event, EventState, Link, Record
from campaign.rules.refusals import Refusal
from campaign.viewer import Viewer


def delete_unused(viewer: Viewer, row: Record, *, instead: str) -> None:
    """Under the lock. `instead` says what a GM can do with one that has to stay."""
    _clear_deleted_drafts(viewer, row.id)
    in_use = Refusal("in_use", f"Something in the campaign refers to this, so it stays. {instead}")
    try:
        type(row)._default_manager.filter(id=row.id).delete()
    except RestrictedError:
        raise in_use from None
    if any(rows.exists() for rows in _named_in(viewer, row.id)):
        raise in_use


def _clear_deleted_drafts(viewer: Viewer, key: str) -> None:
    """To a GM these are gone already. One that was once announced has lines, and stays."""
    deleted = Event.objects.filter(campaign=viewer.campaign, state=EventState.DISCARDED)
    for draft in _naming(deleted, "input", key):
        with suppress(RestrictedError), transaction.atomic():
            ledgers().unmention(draft)
            draft.delete()


def _named_in(viewer: Viewer, key: str) -> Iterator[QuerySet[Any]]:
    """The references that no foreign key guards."""
    yield Link.objects.filter(campaign=viewer.campaign, key__contains=key)
    for model in (each for each in apps.get_models() if issubclass(each, Record)):
        rows = model._default_manager.filter(campaign=viewer.campaign)
        for field in model._meta.fields:
            if isinstance(field, JSONField):
                yield _naming(rows, field.name, key)


def _naming(rows: QuerySet[Any], field: str, key: str) -> QuerySet[Any]:
    return rows.filter(Contains(Cast(field, TextField()), key))
