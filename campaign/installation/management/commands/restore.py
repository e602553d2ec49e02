from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.archive.backups import restore
from campaign.installation.management.base import DatabaseCommand
from campaign.installation.management.progress import Ticker


class Command(DatabaseCommand):
    help = "Restore the whole installation from a backup. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="replace what is here, after backing it up"
        )

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        replaced = restore(file, replace=replace, progress=(copied := Ticker(self.stderr)))
        self.stdout.write(f"Restored {copied} from {file}")
        if replaced:
            self.stdout.write(f"What was here before is in {replaced}")
