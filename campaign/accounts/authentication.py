"""`Authorization: Bearer TOKEN`."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from campaign.accounts import selectors
from campaign.accounts.models import User


class BearerToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        if user := selectors.bearer_of(key):
            return user, None
        raise AuthenticationFailed("That token is unknown, or was revoked.")


class BearerTokenScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        description = "Make a token on your account page, or with `renown token USERNAME`."
        return {"type": "http", "scheme": "bearer", "description": description}
