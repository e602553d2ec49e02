from typing import Any

from django.conf import settings
from django.core.cache import caches
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle


class RateLimit(UserRateThrottle):
    """DRF's own, at RENOWN_RATE_LIMIT, and only for those who have a token."""

    cache = caches["rate_limit"]

    def get_rate(self) -> str | None:
        return f"{settings.RENOWN_RATE_LIMIT}/minute" if settings.RENOWN_RATE_LIMIT else None

    def get_cache_key(self, request: Request, view: Any) -> str | None:
        return str(request.user.pk) if request.user.is_authenticated else None
