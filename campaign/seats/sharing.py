from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from campaign.accounts import links
from campaign.models import Invite


def with_url(request: HttpRequest, invite: Invite) -> dict[str, Any]:
    """An invite as it is shown: with the whole link, ready to pass on."""
    return vars(invite) | {"url": links.absolute(request, reverse("invite", args=[invite.code]))}
