from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.archive.backups import back_up
from campaign.installation.management.base import DatabaseCommand
from campaign.installation.management.progress import Ticker


class Command(DatabaseCommand):
    help = "Save the whole installation in a zip file. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> str:
        back_up(file, copied := Ticker(self.stderr))
        return f"Saved {copied} in {file}"
