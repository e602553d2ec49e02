"""Proofs that the operator hands out. Each is signed with the secret key, and none is stored."""

from typing import Any

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator, default_token_generator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from campaign.accounts.models import User


class SignInTokens(PasswordResetTokenGenerator):
    """A token that is spent by signing in."""

    key_salt = "renown.sign-in"

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return f"{user.pk} {user.last_login} {timestamp}"


sign_in_tokens = SignInTokens()


def sign_in_path(user: User) -> str:
    return reverse("demo-sign-in", args=[user.pk, sign_in_tokens.make_token(user)])


def reset_path(user: User) -> str:
    uid = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("reset-password", args=[uid, default_token_generator.make_token(user)])


def setup_code() -> str:
    """Shows that whoever makes the first account can read what the server prints."""
    digits = salted_hmac("renown.setup", "", algorithm="sha256").hexdigest().upper()
    return f"{digits[:4]}-{digits[4:8]}-{digits[8:12]}"


def absolute(request: HttpRequest, path: str) -> str:
    """A link to give to someone else."""
    return settings.RENOWN_URL + path if settings.RENOWN_URL else request.build_absolute_uri(path)
