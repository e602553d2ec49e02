"""Writes about people."""

import secrets

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from campaign.accounts.models import Token, User
from campaign.rules.refusals import Invalid

TOKEN_PREFIX = "renown_"  # so that a token is known for one when it turns up in a log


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


def issue_token(*, user: User, name: str) -> tuple[Token, str]:
    """A new token and its secret, which cannot be had again."""
    secret = TOKEN_PREFIX + secrets.token_urlsafe(32)
    token = user.tokens.create(name=name, digest=Token.digest_of(secret), ending=secret[-4:])
    return token, secret
