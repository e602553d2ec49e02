"""Writing a file that holds secrets, and that may replace the only other copy."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from campaign.rules.refusals import Refusal


@contextmanager
def replacing(path: Path, *, starts_with: bytes) -> Iterator[IO[bytes]]:
    """The file appears whole or not at all, for its owner alone. It replaces only its own kind,
    so that a slip of the hand cannot put a backup in the place of the database."""
    path = path.resolve()
    if path.exists() and not (path.is_file() and _begins(path, starts_with)):
        raise Refusal("file_exists", f"{path} is something else, and was left alone.")
    if not path.parent.is_dir():
        raise Refusal("no_folder", f"There is no folder {path.parent}.")
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _begins(path: Path, start: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(start)) in (start, b"")
