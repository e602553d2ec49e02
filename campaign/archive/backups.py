"""A whole installation in one zip: the migrations that it had, and a file of rows per table."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import DataError, IntegrityError, OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.utils import timezone

from campaign.archive.database import BATCH, Progress, batches, insert, quietly, snapshot
from campaign.archive.files import replacing
from campaign.rules.refusals import Refusal

FORMAT = "renown-backup"
VERSION = 1
MANIFEST = "manifest.json"
LOCK_TRIES = 100

_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)
_MISSHAPEN = (LookupError, TypeError, ValueError, ValidationError, FieldDoesNotExist)


def back_up(path: Path, progress: Progress = quietly) -> None:
    with (
        replacing(path, starts_with=b"PK") as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as backup,
        snapshot(),
    ):
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            "migrations": MigrationExecutor(connection).loader.graph.leaf_nodes(),
        }
        backup.writestr(MANIFEST, json.dumps(manifest, indent=1))
        for model in apps.get_models(include_auto_created=True):
            _save_table(backup, model, progress)


def restore(path: Path, *, replace: bool, progress: Progress = quietly) -> Path | None:
    """Build the tables as the backup had them, fill them and migrate, all in one transaction.

    Returns the backup of what was replaced, if anything was.
    """
    with _opened(path) as backup:
        migrations = _migrations_of(backup)
        if _in_use() and not replace:
            raise Refusal(
                "not_empty",
                "This installation already has users. To put the backup in the place of "
                "everything in it, add --replace.",
            )
        # SQLite can change tables inside a transaction only if this was done before it.
        with connection.constraint_checks_disabled(), transaction.atomic():
            _hold_off_writers()
            replaced = _safe_place("before-restore", ".zip") if _in_use() else None
            if replaced:
                back_up(replaced)
            _drop_tables()
            built = MigrationExecutor(connection).migrate(migrations)
            if connection.vendor == "postgresql":
                _run(["SET CONSTRAINTS ALL DEFERRED"])  # adding a column made some immediate
            models = built.apps.get_models(include_auto_created=True)
            for model in models:
                _load_table(backup, model, progress)
            connection.check_constraints()
            _run(connection.ops.sequence_reset_sql(no_style(), models))
            _migrate()
    return replaced


def back_up_before_migrating() -> Path | None:
    """Copy a SQLite database that has tables and is about to be migrated."""
    if connection.vendor != "sqlite":
        return None
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if not (pending and executor.loader.applied_migrations):
        return None
    copy = _safe_place("before-upgrade", ".sqlite3")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(copy)])
    return copy


def _migrate() -> None:
    """PostgreSQL alters no table whose references wait to be checked, as they do from a
    migration that changes rows until the commit. So they are checked after each migration."""

    def settle(step: str, *_: Any) -> None:
        if step == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    executor.migrate(executor.loader.graph.leaf_nodes())
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


def _safe_place(occasion: str, suffix: str) -> Path:
    folder = Path(settings.DATA_DIR) / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}"


def _save_table(backup: zipfile.ZipFile, model: type[Model], progress: Progress) -> None:
    """The first line names the fields, and each other line is a row."""
    names = [field.attname for field in model._meta.concrete_fields]
    rows = model._base_manager.order_by().values_list(*names).iterator(BATCH)
    with backup.open(f"{model._meta.label_lower}.jsonl", "w", force_zip64=True) as file:
        file.write(f"{json.dumps(names)}\n".encode())
        for batch in batches(rows):
            file.write("".join(f"{json.dumps(row, default=str)}\n" for row in batch).encode())
            progress(model._meta.label_lower, len(batch))


def _load_table(backup: zipfile.ZipFile, model: type[Model], progress: Progress) -> None:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    with backup.open(f"{model._meta.label_lower}.jsonl") as file:
        fields = [by_name[name] for name in json.loads(file.readline())]
        for batch in batches(map(json.loads, file)):
            insert(model, fields, batch)
            progress(model._meta.label_lower, len(batch))


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    with path.open("rb") as file:
        if not zipfile.is_zipfile(file):
            raise Refusal("not_a_backup", f"{path} is not a backup, or its end is missing.")
        try:
            with zipfile.ZipFile(file) as backup:
                yield backup
        except (*_UNREADABLE, *_MISSHAPEN, DataError, IntegrityError) as error:
            detail = f"{path} is damaged, and nothing was changed: {error}"
            raise Refusal("damaged_file", detail) from error


def _migrations_of(backup: zipfile.ZipFile) -> list[Any]:
    manifest = json.loads(backup.read(MANIFEST)) if MANIFEST in backup.namelist() else {}
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise Refusal("not_a_backup", "This zip file is not a backup of Renown.")
    known = MigrationExecutor(connection).loader.graph.nodes
    if manifest["version"] > VERSION or any(tuple(m) not in known for m in manifest["migrations"]):
        raise Refusal("newer_version", "A newer Renown made this backup. Upgrade to restore it.")
    return [tuple(migration) for migration in manifest["migrations"]]


def _tables() -> list[str]:
    names = connection.introspection.django_table_names(only_existing=True, include_views=False)
    return [connection.ops.quote_name(name) for name in sorted(names)]


def _in_use() -> bool:
    return get_user_model().objects.exists()  # every campaign has an owner


def _hold_off_writers() -> None:
    """SQLite's transaction does so already. PostgreSQL would end a deadlock with a request
    after a second, by failing either side; letting go sooner fails neither."""
    if connection.vendor != "postgresql":
        return
    for _ in range(LOCK_TRIES):
        with suppress(OperationalError), transaction.atomic():
            _run(["SET LOCAL lock_timeout = '200ms'", f"LOCK TABLE {', '.join(_tables())}"])
            return
    raise Refusal("busy", "The database is too busy. Stop the servers, and restore again.")


def _drop_tables() -> None:
    if connection.vendor == "postgresql":
        _run([f"DROP TABLE {', '.join(_tables())} CASCADE"])
    else:
        _run([f"DROP TABLE {table}" for table in _tables()])
    MigrationRecorder(connection).flush()


def _run(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
