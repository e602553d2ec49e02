from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from campaign.accounts import selectors
from campaign.archive.reading import is_campaign_file, read_campaign
from campaign.archive.services import restore_campaign
from campaign.installation.management.base import DatabaseCommand
from campaign.installation.management.progress import Ticker


class Command(DatabaseCommand):
    help = "Bring in a campaign file as a new campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--as", dest="username", required=True, help="the GM")
        parser.add_argument("--dry-run", action="store_true", help="check it, and store nothing")

    def handle(self, *, file: Path, username: str, dry_run: bool, **options: Any) -> str | None:
        user, data = selectors.user(username), file.read_bytes()
        if not is_campaign_file(data):
            raise CommandError(f"{file} is not a campaign file. A spreadsheet needs --campaign ID.")
        campaign = restore_campaign(
            contents=read_campaign(data), user=user, dry_run=dry_run, progress=Ticker(self.stderr)
        )
        if dry_run:
            return f"{campaign} can be restored. Nothing was stored."
        return f"Restored {campaign} with {username} as its GM. Its id is {campaign.id}"
