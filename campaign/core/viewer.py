"""Who is looking at a campaign, or acting in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied

from campaign.models import Campaign, Role, Seat

T = TypeVar("T")


@dataclass
class Viewer:
    """Every selector and service takes one. With no seat, it is a player with no character."""

    campaign: Campaign
    seat: Seat | None = None
    username: str = ""
    hiding: bool = False  # a GM whose screen others can see
    playing: str | None = None  # a character for whose player it stands, with or without a seat
    memory: dict[Any, Any] = field(default_factory=dict, repr=False)
    # For a plan under earlier rules: by subject and key, the states that differed from today's.
    # None stands for the first.
    earlier: Mapping[tuple[str, str], Any] = field(default_factory=dict, repr=False)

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
        """Hiding secrets changes what a GM is shown, never what they do."""
        return replace(self, hiding=False) if self.hiding else self

    def as_seat(self, seat: Seat | None) -> "Viewer":
        """Someone else at this table, who shares the facts that are already loaded."""
        return Viewer(self.campaign, seat, memory=self.memory, earlier=self.earlier)

    def as_gm(self) -> "Viewer":
        """For reading what is stored. Nothing that it reads may be shown to this viewer."""
        return self.with_secrets if self.is_gm else self.as_seat(Seat(id="gm", role=Role.GM))

    def must_be_gm(self) -> None:
        if not self.is_gm:
            raise PermissionDenied("Only a GM may do this.")

    def must_not_be_hiding(self) -> None:
        if self.hiding:
            raise PermissionDenied("This shows secrets, and you are hiding them.")

    def forget(self) -> None:
        """Drop what has been loaded. Locking and recording do so by themselves."""
        self.memory.clear()


def per_campaign(load: Callable[[Viewer], T]) -> Callable[[Viewer], T]:
    """Load facts once per request, so that no page's queries grow with its rows."""
    return _remembered(load, lambda viewer: None)


def per_viewer(load: Callable[[Viewer], T]) -> Callable[[Viewer], T]:
    """`per_campaign` for what depends on who is looking."""
    return _remembered(load, lambda v: (v.seat and v.seat.id, v.hiding, v.playing))


def _remembered(load: Callable[[Viewer], T], who: Callable[[Viewer], Any]) -> Callable[[Viewer], T]:
    @wraps(load)
    def remembered(viewer: Viewer) -> T:
        key = (load, who(viewer))
        if key not in viewer.memory:
            viewer.memory[key] = load(viewer)
        loaded: T = viewer.memory[key]
        return loaded

    return remembered
