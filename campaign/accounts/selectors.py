"""Reads about people."""

from campaign.accounts.models import Token, User
from campaign.rules.refusals import Invalid


def awaits_first_account() -> bool:
    return not User.objects.filter(is_demo=False).exists()


def user(username: str) -> User:
    try:
        return User.objects.named(username).get()
    except User.DoesNotExist:
        raise Invalid("username", f"There is no user called {username}.") from None


def bearer_of(secret: str) -> User | None:
    try:
        return User.objects.get(tokens__digest=Token.digest_of(secret))
    except User.DoesNotExist:
        return None
