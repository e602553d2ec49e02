"""A whole installation into a backup, and out of one again."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.apps import apps
from django.contrib.auth import get_user_model
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, OperationalError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from campaign.archive.backup_file import DAMAGE, VERSION, BackupFile, damaged, is_backup, opened
from campaign.archive.database import BATCH, Progress, batches, quietly, snapshot
from campaign.archive.files import replacing, safe_place
from campaign.archive.schema import Migration, Schema, build, migrate
from campaign.core.inserting import insert
from campaign.rules.refusals import Refusal

LOCK_TRIES = 100


def back_up(path: Path, progress: Progress = quietly) -> None:
    with replacing(path, own_kind=is_backup) as file:
        with ZipFile(file, "w", ZIP_DEFLATED) as zipped, snapshot():
            backup = BackupFile(zipped)
            backup.write_manifest(Schema().latest)
            for model in apps.get_models(include_auto_created=True):
                names = [field.attname for field in model._meta.concrete_fields]
                rows = model._base_manager.order_by().values_list(*names).iterator(BATCH)
                backup.write_table(model, names, _counted(model, rows, progress))
        _read_back(file)


def restore(path: Path, *, replace: bool, progress: Progress = quietly) -> Path | None:
    """Build the tables as the backup had them, fill them and migrate, all in one transaction.

    Returns the backup of what was replaced, if anything was.
    """
    with opened(path) as backup:
        migrations = _migrations_of(backup)
        if in_use() and not replace:
            raise Refusal(
                "not_empty",
                "This installation already has users. To put the backup in the place of "
                "everything in it, add --replace.",
            )
        # SQLite can change tables inside a transaction only if this was done before it.
        with connection.constraint_checks_disabled(), transaction.atomic():
            _hold_off_writers()
            replaced = safe_place("before-restore", ".zip") if in_use() else None
            if replaced:
                back_up(replaced)
            _drop_tables()
            models = build(migrations).apps.get_models(include_auto_created=True)
            try:
                _load(backup, models, progress)
            except (DataError, IntegrityError) as error:
                raise damaged(path, error) from error
            migrate()
    return replaced


def in_use() -> bool:
    return get_user_model().objects.exists()  # every campaign has an owner


def _counted(model: type[Model], rows: Iterator[Any], progress: Progress) -> Iterator[list[Any]]:
    for batch in batches(rows):
        yield batch
        progress(model._meta.label_lower, len(batch))


def _read_back(file: IO[bytes]) -> None:
    """Every value, as a restore would read it."""
    try:
        with ZipFile(file) as zipped:
            for model in apps.get_models(include_auto_created=True):
                with BackupFile(zipped).table(model) as (_, rows):
                    for _row in rows:
                        pass
    except DAMAGE as error:
        detail = f"The new backup could not be read back, so it was not kept: {error}"
        raise Refusal("unreadable_backup", detail) from error


def _load(backup: BackupFile, models: list[type[Model]], progress: Progress) -> None:
    for model in models:
        with backup.table(model) as (fields, rows):
            for batch in _counted(model, rows, progress):
                insert(model, fields, batch)
    connection.check_constraints()
    _run(connection.ops.sequence_reset_sql(no_style(), models))


def _migrations_of(backup: BackupFile) -> list[Migration]:
    manifest = backup.manifest()
    migrations = [(app, name) for app, name in manifest["migrations"]]
    if manifest["version"] > VERSION or not Schema().known.issuperset(migrations):
        raise Refusal("newer_version", "A newer Renown made this backup. Upgrade to restore it.")
    return migrations


def _tables() -> list[str]:
    names = connection.introspection.django_table_names(only_existing=True, include_views=False)
    return [connection.ops.quote_name(name) for name in sorted(names)]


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
