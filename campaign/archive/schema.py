"""The database's tables: whether they are this build's, and making them so."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from filelock import FileLock

from campaign.rules.refusals import Refusal

ADVISORY_LOCK = int.from_bytes(b"renown")

Migration = tuple[str, str]  # an app's label, and a name


@contextmanager
def alone() -> Iterator[None]:
    """Wait for any other command that is setting up this database, on any machine."""
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    # The transaction's lock, since a pooler may give each transaction another session.
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
        yield


class Schema:
    """As the database has it now. One that a newer build has migrated is refused: this build
    would break rules that it does not know, and leave the new tables out of its backups."""

    def __init__(self) -> None:
        loader = MigrationLoader(connection)
        self.applied = set(loader.applied_migrations)
        self.known = set(loader.disk_migrations)
        self.latest: list[Migration] = loader.graph.leaf_nodes()
        if unknown := self.applied - self.known:
            raise Refusal(
                "newer_database",
                f"A newer Renown has upgraded this database: it has the migration "
                f"{'.'.join(min(unknown))}, which this version does not know. Install the newer "
                "version again, or restore a backup from before the upgrade into an empty "
                "data folder or database.",
            )

    @property
    def is_behind(self) -> bool:
        return not self.applied.issuperset(self.latest)


def build(migrations: list[Migration]) -> ProjectState:
    """Migrate up to these. Inside a transaction, PostgreSQL alters no table whose references
    wait to be checked, so they are checked after each migration."""

    def settle(step: str, *_: Any) -> None:
        if step == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()  # and it leaves them deferred again

    return MigrationExecutor(connection, settle).migrate(migrations)


def migrate() -> None:
    build(Schema().latest)
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)
