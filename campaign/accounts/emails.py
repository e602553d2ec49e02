"""The one email that Renown sends."""

import logging

from django.core.cache import cache
from django.core.mail import send_mail
from django.http import HttpRequest
from django.template.loader import render_to_string

from campaign.accounts import links
from campaign.accounts.models import User

logger = logging.getLogger(__name__)

SECONDS_BETWEEN = 5 * 60  # so that the form cannot be used to flood an inbox


def send_reset_links(request: HttpRequest, address: str) -> None:
    """Tells the caller nothing, not even of a failure: that would show who has an account."""
    for user in User.objects.filter(email__iexact=address):
        sent_lately = f"reset-email:{user.pk}"
        if not cache.add(sent_lately, True, SECONDS_BETWEEN):
            continue
        link = links.absolute(request, links.reset_path(user))
        text = render_to_string("accounts/reset_email.txt", {"user": user, "link": link})
        try:
            send_mail("Reset your Renown password", text, None, [user.email])
        except OSError as error:
            cache.delete(sent_lately)
            logger.error("The reset email for %s was not sent: %s", user, error)
