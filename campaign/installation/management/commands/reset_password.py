from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from campaign.accounts import links, selectors
from campaign.installation.management import addresses
from campaign.installation.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Print a link with which a user sets a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--url", help="where the user reaches Renown (default: where it was last served)"
        )

    def handle(self, *, username: str, url: str | None, **options: Any) -> str:
        path = links.reset_path(selectors.user(username))
        given = url or settings.RENOWN_URL
        best, *others = [given.rstrip("/")] if given else addresses.last_served()
        for other in others:
            self.stderr.write(f"On another of this machine's networks: {other}{path}", str)
        if not given and addresses.is_local(best):
            self.stderr.write(
                "This link opens only on this machine. For a phone, run `renown serve --host "
                "0.0.0.0` and ask again, or add --url.",
                str,
            )
        return best + path
