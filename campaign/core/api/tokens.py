"""What a limited token may do."""

from typing import Any, cast

from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from campaign.accounts.models import Access, Token
from campaign.core.viewer import Viewer


class WithinTokenLimits(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        token = cast(Token, request.auth)
        changes = view.writing and not view.stores_nothing
        if view.handles_credentials and token.is_limited:
            _refuse("This needs a token with full access, no campaign and no expiry.")
        if token.access != Access.FULL and (changes or view.needs_full_access):
            _refuse("This needs a token with full access.")
        narrow = token.campaign_id or token.access == Access.PUBLIC
        if narrow and not (view.in_campaign or (view.any_token_reads and not changes)):
            _refuse("This token is only for use within a campaign.")
        return True


def _refuse(detail: str) -> None:
    raise PermissionDenied(detail, "limited_token")


def through(token: Token, viewer: Viewer) -> Viewer:
    """A public token reads as the party link does: from no seat."""
    return Viewer(viewer.campaign) if token.access == Access.PUBLIC else viewer
