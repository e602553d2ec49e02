"""The named points at which a higher app takes part in a lower one's work.

Apps register from their `events` module. A hook runs inside its caller's transaction.
"""

from collections.abc import Callable
from typing import Generic, ParamSpec

from campaign.models import Event
from campaign.viewer import Viewer

P = ParamSpec("P")


class Hook(Generic[P]):
    def __init__(self) -> None:
        self._takers: list[Callable[P, None]] = []

    def register(self, taker: Callable[P, None]) -> Callable[P, None]:
        self._takers.append(taker)
        return taker

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for taker in self._takers:
            taker(*args, **kwargs)


campaign_created: Hook[[Viewer]] = Hook()
# Once for each event that someone records, when it and all that follows from it are stored.
event_posted: Hook[[Viewer, Event]] = Hook()
