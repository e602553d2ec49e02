"""What Renown's commands have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from campaign.archive.backups import back_up_before_migrating
from campaign.rules.refusals import Invalid, Refusal

ADVISORY_LOCK = int.from_bytes(b"renown")


@contextmanager
def alone() -> Iterator[None]:
    """Wait for any other command that is setting up this database, on any machine."""
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])


class DatabaseCommand(BaseCommand):
    """Migrates first, and reports a refusal in a line instead of a traceback."""

    requires_system_checks = []  # they import every view, which would double a short command
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            self.bring_up_to_date()
            return super().execute(*args, **options)
        except (Invalid, Refusal) as error:
            raise CommandError(error.detail) from error
        except OperationalError as error:
            raise CommandError(f"The database did not answer: {error}") from error
        except OSError as error:
            raise CommandError(error) from error

    def bring_up_to_date(self) -> None:
        with alone():
            executor = MigrationExecutor(connection)
            if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
                return
            if backup := back_up_before_migrating():
                self.stderr.write(f"Upgrading the database. A copy of the old one is {backup}", str)
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
