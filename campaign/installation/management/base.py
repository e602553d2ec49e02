"""What Renown's commands have in common."""

import shlex
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, OperationalError, connection

from campaign.archive import sqlite
from campaign.archive.daily import daily_backups
from campaign.archive.schema import Schema, alone, migrate
from campaign.installation.folder import NEED_AN_INSTALLATION, none_in
from campaign.rules.refusals import Invalid, Refusal


class DatabaseCommand(BaseCommand):
    """Migrates first, and reports a refusal in a line instead of a traceback."""

    requires_system_checks = []  # they import every view, which would double a short command
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }
    checks_whole_file = False  # worth its time before a long run of writes

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            self.bring_up_to_date()
            return super().execute(*args, **options)
        except (Invalid, Refusal) as error:
            raise CommandError(error.detail) from error
        except OperationalError as error:
            raise CommandError(f"Renown cannot use {database_name()}: {error}") from error
        except DatabaseError as error:
            if sqlite.means_damage(error):
                raise _damaged() from error
            raise
        except OSError as error:
            raise CommandError(error) from error

    def bring_up_to_date(self) -> None:
        may_create = self.__module__.rpartition(".")[2] not in NEED_AN_INSTALLATION
        if not may_create and connection.vendor == "sqlite" and not Path(database_name()).exists():
            raise CommandError(none_in(database_name()))  # connecting would make the file
        with alone():
            if self.checks_whole_file and sqlite.is_damaged():
                raise _damaged()
            schema = Schema()
            if not (schema.applied or may_create):
                raise CommandError(none_in(database_name()))
            if schema.is_behind:
                if schema.applied and (copy := sqlite.copy_before_upgrade()):
                    say = f"Upgrading the database. A copy of the old one is {copy}"
                    self.stderr.write(say, str)
                migrate()


def database_name() -> str:
    name, host = connection.settings_dict["NAME"], connection.settings_dict["HOST"]
    if connection.vendor == "sqlite":
        return str(name)
    return f"the database {name} at {host or 'localhost'}"


def _damaged() -> CommandError:
    daily = daily_backups()
    backup = shlex.quote(str(daily[max(daily)])) if daily else "YOUR-BACKUP.zip"
    return CommandError(
        f"The database {database_name()} is damaged. Stop any server, and go back to the last "
        f"backup with this, which keeps the damaged file:\n\n  renown restore {backup} --replace"
    )
