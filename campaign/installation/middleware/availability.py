"""/healthz, and the 503 for a database that is away or a disk that is full."""

import errno
import logging
import shutil
from pathlib import Path
from time import monotonic

from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaign.installation.middleware.errors import refuse

logger = logging.getLogger(__name__)

LEAST_FREE_BYTES = 1024 * 1024
UNWELL_SECONDS = 30
POSTGRESQL_DISK_FULL = "53100"
# Past a quota, or with no room for the log's index, SQLite says only that writing failed.
SQLITE_DISK_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")


def is_disk_full(error: Exception) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return (
        getattr(error.__cause__, "sqlstate", None) == POSTGRESQL_DISK_FULL
        or getattr(error.__cause__, "sqlite_errorname", None) in SQLITE_DISK_FULL
    )


def disk_full(request: HttpRequest, cause: object) -> HttpResponse:
    logger.error("The disk is full: %s", cause)
    detail = "The server's disk is full, so nothing can be saved. Whoever runs it must make room."
    return refuse(request, 503, "disk_full", detail)


def database_away(request: HttpRequest, cause: object) -> HttpResponse:
    logger.error("The database did not answer: %s", cause)
    detail = "The database is not answering. Try again in a moment."
    response = refuse(request, 503, "unavailable", detail)
    response["Retry-After"] = "5"
    return response


class Availability(MiddlewareMixin):
    # Only a failed write tells of a quota, or of the disk of a database on another machine.
    full_until = 0.0

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Not a view: a load balancer asks by any host name, and without TLS.
        return self.health(request) if request.path_info == "/healthz" else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if is_disk_full(error):
            self.full_until = monotonic() + UNWELL_SECONDS
            return disk_full(request, error)
        if isinstance(error, InterfaceError | OperationalError):
            return database_away(request, error)
        return None

    def health(self, request: HttpRequest) -> HttpResponse | None:
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        except (InterfaceError, OperationalError) as error:
            return self.process_exception(request, error)
        if monotonic() < self.full_until:
            return disk_full(request, "a write has just failed")
        if connection.vendor == "sqlite":
            folder = Path(connection.settings_dict["NAME"]).parent
            if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
                return disk_full(request, f"{folder} has no room")
        return HttpResponse("ok\n", content_type="text/plain")
