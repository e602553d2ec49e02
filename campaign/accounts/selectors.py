"""Reads about people."""

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F, QuerySet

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
def _tokens(digest: str) -> QuerySet[Token]:
    return Token.objects.filter(digest=digest).annotate(username=F("user__username"))


def token_of(secret: str) -> Token | None:
    """With its user, in one query. The user's other fields are fetched if they are wanted."""
    for token in _tokens(Token.digest_of(secret)):
        known = {"id": token.user_id, "username": vars(token)["username"]}
        token.user = User.from_db(DEFAULT_DB_ALIAS, list(known), list(known.values()))
        return token
    return None


def campaign_names(user: User) -> dict[str, str]:
    """Those that a token of theirs can be for, by id."""
    seats = user.seats.filter(campaign__deleted_at=None).order_by("-created_at")
    return dict(seats.values_list("campaign", "campaign__name"))
