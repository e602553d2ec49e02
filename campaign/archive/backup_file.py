"""A backup as it lies on disk: a zip with a manifest, and a file of rows for each table."""

import ast
import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, is_zipfile

from django.core.exceptions import ValidationError
from django.db.models import BinaryField, Field, Model

from campaign.archive.database import as_text
from campaign.rules.refusals import Refusal

FORMAT = "renown-backup"
VERSION = 2
MANIFEST = "manifest.json"

# What reading a damaged one raises: from the zip, then from what is in it.
DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, NotImplementedError),
    *(LookupError, TypeError, ValueError, SyntaxError, ValidationError),
)

_ENCODER = json.JSONEncoder(default=as_text)


class BackupFile:
    def __init__(self, zipped: ZipFile) -> None:
        self.zipped = zipped

    def write_manifest(self, migrations: list[tuple[str, str]]) -> None:
        manifest = {"format": FORMAT, "version": VERSION, "migrations": migrations}
        self.zipped.writestr(MANIFEST, json.dumps(manifest, indent=1))

    def write_table(
        self, model: type[Model], names: list[str], batches: Iterable[list[Any]]
    ) -> None:
        """The first line names the fields, and each other line is a row."""
        with self.zipped.open(_name_of(model), "w", force_zip64=True) as file:
            file.write(f"{json.dumps(names)}\n".encode())
            for batch in batches:
                file.write("".join(f"{_ENCODER.encode(row)}\n" for row in batch).encode())

    def manifest(self) -> dict[str, Any]:
        """Empty for any other zip."""
        found = MANIFEST in self.zipped.namelist() and json.loads(self.zipped.read(MANIFEST))
        return found if isinstance(found, dict) and found.get("format") == FORMAT else {}

    @contextmanager
    def table(self, model: type[Model]) -> Iterator[tuple[list[Field], Iterator[list[Any]]]]:
        """Its fields, and its rows as Python's values."""
        by_name = {field.attname: field for field in model._meta.concrete_fields}
        with self.zipped.open(_name_of(model)) as file:
            fields = [by_name[name] for name in json.loads(file.readline())]
            readers = [self._reader_of(field) for field in fields]
            yield (
                fields,
                (
                    [read(value) for read, value in zip(readers, json.loads(line), strict=True)]
                    for line in file
                ),
            )

    def _reader_of(self, field: Field) -> Callable[[Any], Any]:
        if isinstance(field, BinaryField) and self.manifest()["version"] == 1:
            return ast.literal_eval  # that version wrote bytes as Python prints them
        return field.to_python


def is_backup(file: IO[bytes]) -> bool:
    try:
        with ZipFile(file) as zipped:
            return bool(BackupFile(zipped).manifest())
    except DAMAGE:
        return False


@contextmanager
def opened(path: Path) -> Iterator[BackupFile]:
    with path.open("rb") as file:
        if not is_zipfile(file):
            raise Refusal("not_a_backup", f"{path} is not a backup, or its end is missing.")
        try:
            with ZipFile(file) as zipped:
                backup = BackupFile(zipped)
                if not backup.manifest():
                    raise Refusal("not_a_backup", "This zip file is not a backup of Renown.")
                yield backup
        except DAMAGE as error:
            raise damaged(path, error) from error


def damaged(path: Path, error: Exception) -> Refusal:
    return Refusal("damaged_file", f"{path} is damaged, and nothing was changed: {error}")


def _name_of(model: type[Model]) -> str:
    return f"{model._meta.label_lower}.jsonl"
