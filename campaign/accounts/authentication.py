"""`Authorization: Bearer TOKEN`."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from campaign.accounts import selectors, services
from campaign.accounts.models import Token, User


class BearerToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = selectors.token_of(key)
        if token is None:
            raise AuthenticationFailed("That token is unknown, or was revoked.")
        if token.has_expired:
            raise AuthenticationFailed("That token has expired. Make another on your account page.")
        services.note_use(token)
        return token.user, token


class BearerTokenScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        description = "Make a token on your account page, or with `renown token USERNAME`."
        return {"type": "http", "scheme": "bearer", "description": description}
