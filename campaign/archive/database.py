"""Reading and writing rows as they are, on either database, for files and backups alike."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from typing import Any

from django.db import connection

BATCH = 2_000

# Told the name of a table and a number of rows that have just been copied.
Progress = Callable[[str, int], None]


def quietly(table: str, rows: int) -> None:
    pass


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the same moment, and no write elsewhere has to wait."""
    if connection.in_atomic_block:
        yield
        return
    # Not `atomic`, which takes SQLite's write lock.
    begin = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}
    with connection.cursor() as cursor:
        cursor.execute(begin[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def batches(rows: Iterable[Any]) -> Iterator[list[Any]]:
    rows = iter(rows)
    while batch := list(islice(rows, BATCH)):
        yield batch


def as_text(value: object) -> str:
    """What JSON has no type for, as Django's fields write it and read it back."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return value.isoformat() if isinstance(value, datetime) else str(value)
