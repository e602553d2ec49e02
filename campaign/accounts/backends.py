from typing import Any

from django.contrib.auth import backends
from django.db.models import QuerySet

from campaign.accounts.models import User
from campaign.core.prepared import prepared


@prepared
def _users(user: int) -> QuerySet[User]:
    return User.objects.filter(pk=user)


class ModelBackend(backends.ModelBackend):
    """Django's own, with the query that every page makes compiled once."""

    def get_user(self, user_id: Any) -> User | None:
        return next(filter(self.user_can_authenticate, _users(user_id)), None)
