from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from campaign.archive.files import replacing
from campaign.archive.writing import START, write_campaign
from campaign.installation.management.base import DatabaseCommand
from campaign.installation.management.progress import Ticker
from campaign.models import Campaign


class Command(DatabaseCommand):
    help = "Save one campaign, with all its secrets, as a JSON file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", help="the campaign's, as in the address of its pages")
        parser.add_argument("file", type=Path)

    def handle(self, *, id: str, file: Path, **options: Any) -> str:
        campaign = Campaign.objects.filter(id=id).first()
        if campaign is None:
            raise CommandError(f"No campaign has the id {id}. It is in the address of its pages.")
        with replacing(file, own_kind=lambda old: old.read(len(START)) == START) as opened:
            write_campaign(campaign.id, opened, Ticker(self.stderr))
        return f"Saved {campaign} in {file}"
