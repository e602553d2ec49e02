"""Turning what the database returns into Python values, a whole column at a time.

Django converts cell by cell, which for a table of hundreds costs more than the query.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from django.db import connection
from django.db.models import BooleanField, DateTimeField, JSONField

Reader = Callable[[Sequence[Any]], Iterable[Any]]


def reader_of(column: Any, converters: Sequence[Callable[..., Any]]) -> Reader:
    """For an expression that is selected, and the converters that Django would apply to it."""
    kind = type(getattr(column, "target", None))
    if kind in _AT_ONCE:
        return _AT_ONCE[kind]

    def cell_by_cell(cells: Sequence[Any]) -> Iterable[Any]:
        for convert in converters:
            cells = [convert(cell, column, connection) for cell in cells]
        return cells

    return cell_by_cell


def _documents(cells: Sequence[Any]) -> Iterable[Any]:
    documents: list[Any] = json.loads(f"[{','.join([cell or 'null' for cell in cells])}]")
    return documents


def _flags(cells: Sequence[Any]) -> Iterable[Any]:
    return [None if cell is None else bool(cell) for cell in cells]


def _times(cells: Sequence[Any]) -> Iterable[Any]:
    """Only SQLite's need converting. It keeps them in UTC, and a rehearsal's copies give text."""
    times = [datetime.fromisoformat(cell) if isinstance(cell, str) else cell for cell in cells]
    return [time and datetime.combine(time, time.time(), UTC) for time in times]


_AT_ONCE: dict[type, Reader] = {JSONField: _documents, BooleanField: _flags, DateTimeField: _times}
