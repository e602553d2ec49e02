"""Writing a file that holds secrets, and that may replace the only other copy."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.utils import timezone

from campaign.rules.refusals import Refusal


@contextmanager
def replacing(path: Path, *, own_kind: Callable[[IO[bytes]], bool]) -> Iterator[IO[bytes]]:
    """The file appears whole or not at all, for its owner alone. It replaces only its own kind,
    so that a slip of the hand cannot put a backup in the place of the database."""
    path = path.resolve()
    if path.exists() and not _may_replace(path, own_kind):
        raise Refusal("file_exists", f"{path} is something else, and was left alone.")
    if not path.parent.is_dir():
        raise Refusal("no_folder", f"There is no folder {path.parent}.")
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "w+b") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def backups_folder() -> Path:
    folder = Path(settings.DATA_DIR) / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def safe_place(occasion: str, suffix: str) -> Path:
    """A new name for a copy that Renown makes by itself, and never deletes."""
    return backups_folder() / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}"


def _may_replace(path: Path, own_kind: Callable[[IO[bytes]], bool]) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return not path.stat().st_size or own_kind(file)
