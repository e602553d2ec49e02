"""Reads about people."""

from django.db.models import QuerySet

from campaign.accounts.models import Token, User
from campaign.core.prepared import prepared
from campaign.rules.refusals import Invalid


def awaits_first_account() -> bool:
    return not User.objects.filter(is_demo=False).exists()


def user(username: str) -> User:
    try:
        return User.objects.named(username).get()
    except User.DoesNotExist:
        raise Invalid("username", f"There is no user called {username}.") from None


@prepared
def _bearers(digest: str) -> QuerySet[User]:
    return User.objects.filter(tokens__digest=digest)


def bearer_of(secret: str) -> User | None:
    return next(iter(_bearers(Token.digest_of(secret))), None)
