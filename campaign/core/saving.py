"""Storing what was typed into a row that is not an event's."""

from typing import Any, TypeVar

from campaign.models import Record

R = TypeVar("R", bound=Record)


def save_fields(row: R, fields: dict[str, Any]) -> R:
    for name, value in fields.items():
        setattr(row, name, value)
    # Only what was typed, so that an edit never writes back what the journal derives.
    row.save(update_fields=None if row._state.adding else list(fields))
    return row
