"""What a server does by itself, so that nobody has to schedule it."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from campaign.archive.daily import keep_daily_backup
from campaign.core.journal.gists import fill_in_gists
from campaign.seats.services.deleting import purge

HOUR = 60 * 60

logger = logging.getLogger(__name__)


@contextmanager
def running() -> Iterator[None]:
    """At the start and every hour. Many servers run only on game night, so a stop backs up too."""
    threading.Thread(target=_keep_house, name="housekeeping", daemon=True).start()
    try:
        yield
    finally:
        back_up()


def tidy() -> None:
    """Besides the purge: a model with `lasts` loses its rows that long after `created_at`."""
    purge()
    call_command("clearsessions")
    for model in apps.get_models():
        if lasts := getattr(model, "lasts", None):
            model._base_manager.filter(created_at__lte=timezone.now() - lasts).delete()


def back_up() -> None:
    if settings.RENOWN_AUTO_BACKUP:
        _attempt("Today's backup", lambda: keep_daily_backup(timezone.now().date()))


def _keep_house() -> None:
    while True:
        _attempt("Housekeeping", tidy)
        _attempt("Indexing the journal", fill_in_gists)
        back_up()
        time.sleep(HOUR)


def _attempt(name: str, chore: Callable[[], None]) -> None:
    try:
        chore()
    except Exception:
        logger.exception("%s failed. A running server tries again every hour", name)
    finally:
        connection.close()
