"""Looking after the SQLite file itself. On PostgreSQL each of these does nothing."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import DatabaseError, connection

from campaign.archive.files import safe_place

_PARTS = ("", "-wal", "-shm")


def copy_before_upgrade() -> Path | None:
    if connection.vendor != "sqlite":
        return None
    copy = safe_place("before-upgrade", ".sqlite3")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(copy)])
    return copy


def means_damage(error: DatabaseError) -> bool:
    code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF  # the rest is its variety
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damaged() -> bool:
    """Reads the whole file."""
    if connection.vendor != "sqlite":
        return False
    try:
        with connection.cursor() as cursor:
            return bool(cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except DatabaseError as error:
        if means_damage(error):
            return True
        raise


@contextmanager
def set_aside_if_damaged() -> Iterator[Path | None]:
    """Yields where the file went, if it did. A failure inside puts it back."""
    if not is_damaged():
        yield None
        return
    home, aside = Path(connection.settings_dict["NAME"]), safe_place("damaged", ".sqlite3")
    _move(home, aside)
    try:
        yield aside
    except BaseException:
        _move(aside, home)
        raise


def _move(source: Path, target: Path) -> None:
    """With its log, which holds the latest changes and would ruin any other database."""
    connection.close()
    for part in _PARTS:
        Path(f"{target}{part}").unlink(missing_ok=True)
        if Path(f"{source}{part}").exists():
            shutil.move(f"{source}{part}", f"{target}{part}")
