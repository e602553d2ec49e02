"""What a server does every hour, so that nobody has to schedule it."""

import logging
import threading
import time

from django.core.management import call_command
from django.db import connection

from campaign.seats.services.deleting import purge

HOUR = 60 * 60

logger = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=_keep_house, name="housekeeping", daemon=True).start()


def _keep_house() -> None:
    while True:
        try:
            purge()
            call_command("clearsessions")
        except Exception:
            logger.exception("Housekeeping failed, and will be tried again in an hour")
        finally:
            connection.close()
        time.sleep(HOUR)
