"""A request that is sent twice is done once."""

import json
from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction

from campaign.accounts.models import User
from campaign.core.inputs import fingerprint
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.models import KeptAnswer, Role
from campaign.rules.refusals import Refusal


def once(
    do: Callable[[], Any], *, user: User, viewer: Viewer | None, key: str | None, request: Any
) -> Any:
    """Do a write under its lock, or repeat the JSON answer that this key first got.

    The answer is stored in the write's own transaction, so only successes are kept.
    """
    with locked(viewer) if viewer else transaction.atomic():
        if not key:
            return do()
        if viewer is None:
            User.objects.select_for_update(no_key=True).get(pk=user.pk)
        role = viewer.seat.role if viewer and viewer.seat else ""
        kept = KeptAnswer.objects.filter(user=user, key=fingerprint(key)).first()
        if kept:
            if kept.request != fingerprint(request):
                raise _reused()
            if kept.role == Role.GM and role != Role.GM:
                raise PermissionDenied("Only a GM may do this.")
            return json.loads(kept.answer)
        answer = do()
        try:
            KeptAnswer.objects.create(
                user=user,
                key=fingerprint(key),
                request=fingerprint(request),
                campaign=viewer.campaign if viewer else None,
                role=role,
                answer=json.dumps(answer, default=str),
            )
        except IntegrityError:  # the same key, at the same time, under another campaign's lock
            raise _reused() from None
        return answer


def _reused() -> Refusal:
    return Refusal("key_reused", "This key was already used for another request.")
