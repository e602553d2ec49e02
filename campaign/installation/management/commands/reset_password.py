from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from campaign.accounts import links, selectors
from campaign.installation.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Print a link with which a user sets a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--url",
            default=settings.RENOWN_URL or "http://127.0.0.1:8000",
            help="where the user reaches Renown (default: %(default)s)",
        )

    def handle(self, *, username: str, url: str, **options: Any) -> str:
        return url.rstrip("/") + links.reset_path(selectors.user(username))
