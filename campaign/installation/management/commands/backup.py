from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from campaign.archive.backups import back_up, in_use
from campaign.installation.management.base import DatabaseCommand, database_name
from campaign.installation.management.progress import Ticker


class Command(DatabaseCommand):
    help = "Save the whole installation in a zip file. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> str:
        if file.is_file() and file.stat().st_size and not in_use():
            raise CommandError(
                f"Nobody has an account in {database_name()}, so {file} was left alone. Give this "
                "command the RENOWN_DATA_DIR and DATABASE_URL that the server has."
            )
        back_up(file, copied := Ticker(self.stderr))
        return f"Saved {copied} in {file}"
