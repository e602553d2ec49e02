"""Storing what was typed into a row that is not an event's."""

from typing import Any, TypeVar

from django.shortcuts import get_object_or_404

from campaign.core.viewer import Viewer
from campaign.models import Record, SoftDeletable

R = TypeVar("R", bound=Record)


def row_of(model: type[R], viewer: Viewer, key: str) -> R:
    """As it is now. Call it under the lock."""
    listed = {"deleted": False} if issubclass(model, SoftDeletable) else {}
    return get_object_or_404(model, campaign=viewer.campaign, id=key, **listed)


def save_fields(model: type[R], viewer: Viewer, key: str | None, fields: dict[str, Any]) -> R:
    """Into the row with this id or, with none, into a new one."""
    row = row_of(model, viewer, key) if key else model(campaign=viewer.campaign)
    for name, value in fields.items():
        setattr(row, name, value)
    row.save()
    return row
