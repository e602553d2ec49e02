"""RENOWN_RATE_LIMIT. DRF's own throttles rewrite a list of every recent request, each time."""

from threading import Lock
from time import monotonic
from typing import Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

MINUTE = 60


class RateLimit(BaseThrottle):
    """Counts a user's requests in the minute since their first. Each worker counts alone."""

    minutes: dict[int, tuple[float, int]] = {}  # by user: when their minute ends, and its count
    lock = Lock()

    def allow_request(self, request: Request, view: Any) -> bool:
        user = request.user.pk
        if user is None or not settings.RENOWN_RATE_LIMIT:
            return True
        now = monotonic()
        with self.lock:
            ends, count = self.minutes.get(user, (now, 0))
            if ends <= now:
                ends, count = now + MINUTE, 0
            self.minutes[user] = ends, count + 1
        self.seconds_left = ends - now
        return count < settings.RENOWN_RATE_LIMIT

    def wait(self) -> float:
        return self.seconds_left
