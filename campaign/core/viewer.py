"""Who is looking at a campaign, or acting in it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied

from campaign.models import Campaign, Role, Seat

T = TypeVar("T")

_CAST: set[Callable[..., Any]] = set()


@dataclass
class Viewer:
    """Every selector and service takes one. With no seat, it is a player with no character."""

    campaign: Campaign
    seat: Seat | None = None
    username: str = ""
    hiding: bool = False  # a GM whose screen others can see
    memory: dict[Any, Any] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, seat: Seat) -> "Viewer":
        return cls(seat.campaign, seat, seat.user.username)

    @property
    def is_gm(self) -> bool:
        """What they may do. What they are shown goes by `sees_secrets`."""
        return self.seat is not None and self.seat.role == Role.GM

    @property
    def is_owner(self) -> bool:
        return self.seat is not None and self.seat.user_id == self.campaign.owner_id

    @property
    def sees_secrets(self) -> bool:
        return self.is_gm and not self.hiding

    @property
    def with_secrets(self) -> "Viewer":
        """Hiding secrets changes what a GM is shown, never what their input may refer to."""
        return replace(self, hiding=False) if self.hiding else self

    def must_be_gm(self) -> None:
        if not self.is_gm:
            raise PermissionDenied("Only a GM may do this.")

    def forget(self, *, all_but_the_cast: bool = False) -> None:
        """Drop what `per_viewer` has loaded. Locking and recording do so by themselves."""
        for key in list(self.memory):
            if not (all_but_the_cast and key[0] in _CAST):
                del self.memory[key]


def of_the_cast(load: Callable[[Viewer], T]) -> Callable[[Viewer], T]:
    """`per_viewer` for the characters and the communities, which posting lines leaves alone."""
    _CAST.add(load)
    return per_viewer(load)


def per_viewer(load: Callable[[Viewer], T]) -> Callable[[Viewer], T]:
    """Load something small once per request, so that no page's queries grow with its rows."""

    @wraps(load)
    def remembered(viewer: Viewer) -> T:
        key = (load, viewer.hiding)
        if key not in viewer.memory:
            viewer.memory[key] = load(viewer)
        loaded: T = viewer.memory[key]
        return loaded

    return remembered
