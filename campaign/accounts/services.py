"""Writes about people."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError, OperationalError, connection, transaction
from django.utils import timezone

from campaign.accounts import selectors
from campaign.accounts.models import Access, Token, User
from campaign.rules.refusals import Invalid

TOKEN_PREFIX = "renown_"  # so that a token is known for one when it turns up in a log
USE_NOTED_EVERY = timedelta(minutes=5)


def create_user(*, username: str, password: str | None = None, email: str = "") -> User:
    try:
        User._meta.get_field("username").clean(username, None)
        with transaction.atomic():
            return User.objects.create_user(username, password, email=email)
    except ValidationError as error:
        raise Invalid("username", error.messages[0]) from None
    except IntegrityError:
        raise Invalid("username", "Someone has that username already.") from None


def ensure_user(*, username: str) -> User:
    try:
        return create_user(username=username)
    except Invalid:
        if user := User.objects.named(username).first():
            return user
        raise


def issue_token(
    *,
    user: User,
    name: str,
    access: str = Access.FULL,
    campaign: str | None = None,
    expires_at: datetime | None = None,
) -> tuple[Token, str]:
    """A new token and its secret, which cannot be had again."""
    if campaign is not None and campaign not in selectors.campaign_names(user):
        raise Invalid("campaign", "You have no seat in such a campaign.")
    if expires_at and expires_at <= timezone.now():
        raise Invalid("expires_at", "This must be in the future.")
    secret = TOKEN_PREFIX + secrets.token_urlsafe(32)
    token = user.tokens.create(
        name=name,
        digest=Token.digest_of(secret),
        ending=secret[-4:],
        access=access,
        campaign_id=campaign,
        expires_at=expires_at,
    )
    return token, secret


def note_use(token: Token) -> None:
    """Seldom, and only if it can be done at once: a read neither waits nor fails for this."""
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at >= USE_NOTED_EVERY:
        with suppress(OperationalError), _without_waiting():
            Token.objects.filter(id=token.id).update(last_used_at=now)


@contextmanager
def _without_waiting() -> Iterator[None]:
    """On SQLite, any write waits for any other."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
