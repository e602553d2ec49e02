from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from campaign.archive.backup_file import opened
from campaign.archive.backups import restore
from campaign.archive.sqlite import set_aside_if_damaged
from campaign.installation.management.base import DatabaseCommand
from campaign.installation.management.progress import Ticker


class Command(DatabaseCommand):
    help = "Restore the whole installation from a backup. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="replace what is here, after backing it up"
        )

    def bring_up_to_date(self) -> None:
        """Left to `handle`, which may have to clear a damaged database away first."""

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        # Opened first, so that a mistyped name sets up no database.
        with opened(file), set_aside_if_damaged() if replace else nullcontext() as damaged:
            super().bring_up_to_date()
            replaced = restore(file, replace=replace, progress=(copied := Ticker(self.stderr)))
        self.stdout.write(f"Restored {copied} from {file}")
        if replaced:
            self.stdout.write(f"What was here before is in {replaced}")
        if damaged:
            self.stdout.write(f"The damaged database is now {damaged}. Restart any running server.")
