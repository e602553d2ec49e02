import multiprocessing
import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.urls import reverse
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from campaign.accounts import links, selectors
from campaign.accounts.models import User
from campaign.archive.schema import alone
from campaign.installation import static_files
from campaign.installation.demo import ensure_demo
from campaign.installation.management import addresses, housekeeping
from campaign.installation.management.base import DatabaseCommand
from campaign.webhooks import worker

OPEN_CONNECTIONS = 1_000  # for each worker; every open page keeps one for its polls


class Command(DatabaseCommand):
    help = "Serve the pages and the API."
    checks_whole_file = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="processes, up to one a core")
        parser.add_argument("--demo", action="store_true", help="add the demo campaign")

    def handle(self, *, host: str, port: int, workers: int, demo: bool, **options: Any) -> None:
        address = free_address(host, port)
        with alone():
            static_files.collect()
            guests = ensure_demo() if demo else None

        hosts = addresses.hosts(address)
        urls = [f"http://{host}:{port}" for host in hosts]
        addresses.note_served(urls)
        self.greet(urls, guests)
        connection.close()
        # Here and not in the workers, where they would hold up requests.
        worker.start()

        # Workers start afresh and read the environment. A fork would inherit connections.
        multiprocessing.set_start_method("spawn", force=True)
        allowed = [*settings.ALLOWED_HOSTS, *hosts, *addresses.machine_names()]
        os.environ["RENOWN_ALLOWED_HOSTS"] = ",".join(allowed)
        free_address(host, port)  # again, since another may have started during the setting up
        server = Granian(
            "campaign.installation.asgi:application",
            interface=Interfaces.ASGINL,
            websockets=False,
            address=address,
            port=port,
            workers=workers,
            backpressure=OPEN_CONNECTIONS,
            respawn_failed_workers=True,
            workers_kill_timeout=2,  # an open page's idle connection would hold Ctrl+C up
            log_level=LogLevels.error,
        )
        with housekeeping.running():
            server.serve()

    def greet(self, urls: list[str], guests: tuple[User, User] | None) -> None:
        url, *others = [settings.RENOWN_URL] if settings.RENOWN_URL else urls
        say = self.stdout.write
        say(f"Renown is at {url}/ (Ctrl+C stops it). Its data is in {settings.DATA_DIR}")
        for other in others:
            say(f"On your network: {other}/")
        if guests:
            gm, player = guests
            # To a browser localhost is another site, so both can be signed in side by side.
            beside = url.replace("//127.0.0.1", "//localhost")
            say("\nSign in to the demo. Each link works once, and a restart prints new ones.")
            say(f"  As the GM:   {url}{links.sign_in_path(gm)}")
            say(f"  As a player: {beside}{links.sign_in_path(player)}")
        if selectors.awaits_first_account():
            say(f"\nCreate the first account at {url}{reverse('sign-up')}")
            say(f"From another machine it asks for this code: {links.setup_code()}")
        self.stdout.flush()


def free_address(host: str, port: int) -> str:
    """Tried first, because granian would silently share a port with another Renown."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as trial:
            return str(trial.getsockname()[0])
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error
