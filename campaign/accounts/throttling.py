from typing import Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle

from campaign.accounts.models import Access, Token


class RateLimit(UserRateThrottle):
    """DRF's own, at RENOWN_RATE_LIMIT, and only for those who have a token."""

    def get_rate(self) -> str | None:
        return f"{settings.RENOWN_RATE_LIMIT}/minute" if settings.RENOWN_RATE_LIMIT else None

    def get_cache_key(self, request: Request, view: Any) -> str | None:
        token = request.auth
        if not isinstance(token, Token):
            return None
        # A public token may be on any web page, whose readers must not use up its user's own.
        return f"{token.user_id}:{token.access == Access.PUBLIC}"
