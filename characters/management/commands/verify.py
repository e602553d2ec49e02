from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from campaign.core.viewer import Viewer
from campaign.installation.management.base import DatabaseCommand
from campaign.models import Campaign
from characters.services.verify import verify


class Command(DatabaseCommand):
    help = "Replay every ledger, and compare it with the stored standings."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--repair", action="store_true", help="store what the replay gives")

    def handle(self, *args: Any, repair: bool, **options: Any) -> None:
        campaigns = Campaign.objects.filter(deleted_at=None).order_by("created_at")
        faults = [fault for each in campaigns for fault in verify(Viewer(each), repair=repair)]
        for fault in faults:
            self.stdout.write(fault)
        if faults and not repair:
            raise CommandError(f"Ledgers that differ: {len(faults)}. Add --repair to mend them.")
        self.stdout.write(
            f"Repaired {len(faults)}." if faults else "Every standing equals its replay."
        )
