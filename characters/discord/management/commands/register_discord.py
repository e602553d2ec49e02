import json
from argparse import ArgumentParser
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from environs import env

from campaign.webhooks.rules.discord import API, user_agent
from characters.discord.rules import COMMANDS


class Command(BaseCommand):
    help = "Register the slash commands with your Discord application."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("application", type=int, help="its Application ID")
        parser.add_argument("--discord", default="https://discord.com", help="where Discord is")

    def handle(self, *, application: int, discord: str, **options: Any) -> str:
        # Not an argument, which other users of the machine could read.
        if not (token := env.str("RENOWN_DISCORD_BOT_TOKEN", "").strip()):
            raise CommandError("Set RENOWN_DISCORD_BOT_TOKEN to the application's bot token.")
        headers = {
            "Authorization": f"Bot {token}",
            "Content-Type": "application/json",
            "User-Agent": user_agent(settings.RENOWN_URL),
        }
        url = f"{discord.rstrip('/')}{API}/applications/{application}/commands"
        try:
            urlopen(Request(url, json.dumps(COMMANDS).encode(), headers, method="PUT"), timeout=30)
        except HTTPError as refusal:
            said = refusal.read(500).decode(errors="replace")
            raise CommandError(f"Discord answered {refusal.code}: {said}") from None
        except OSError as error:
            raise CommandError(f"Discord could not be reached: {error}") from None
        site = settings.RENOWN_URL or "https://YOUR-HOST"
        return f"Registered. Its Interactions Endpoint URL is {site}/discord/interactions/"
