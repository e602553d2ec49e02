from argparse import ArgumentParser
from typing import Any

from campaign.accounts import selectors, services
from campaign.installation.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Print a new API token for a user."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--create", action="store_true", help="make the user if missing, with no password"
        )

    def handle(self, *, username: str, create: bool, **options: Any) -> str:
        user = services.ensure_user(username=username) if create else selectors.user(username)
        _, secret = services.issue_token(user=user, name="Command line")
        return secret
