"""Subjects: the things, other than ledgers, whose state is derived from events."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from django.db.models import Expression, Q, QuerySet

from campaign.core.viewer import Viewer
from campaign.models import Event, EventState, Link
from campaign.rules.outcomes import NewState


class Rebuild(Protocol):
    def __call__(self, viewer: Viewer, key: str, history: QuerySet[Link], /) -> None:
        """Make the subject's rows say what its history does. It runs after a record or a void."""


subjects: dict[str, "Subject"] = {}


@dataclass(frozen=True)
class Subject:
    """Making one registers it. In a chain only the last event can be voided, and none backdated."""

    name: str  # stored with each link, so never renamed
    rebuild: Rebuild | None = None  # none for one that is only ever read from its history
    chained: bool = True
    order: tuple[str | Expression, ...] = ("day", "number")

    def __post_init__(self) -> None:
        subjects[self.name] = self

    def becomes(self, key: str, state: Any = None) -> NewState:
        return NewState(self.name, key, state)

    def history(self, viewer: Viewer, key: str) -> QuerySet[Link]:
        """Its links that are not void, oldest first."""
        links = Link.objects.filter(campaign=viewer.campaign, subject=self.name, key=key)
        return links.filter(event__state=EventState.POSTED).order_by(*self.order)

    def after(self, viewer: Viewer, key: str, place: Event | Link) -> QuerySet[Link]:
        later = Q(number__gt=place.number)
        if "day" in self.order:
            later = Q(day__gte=place.day) & (Q(day__gt=place.day) | later)
        return self.history(viewer, key).filter(later)


def last_state(history: QuerySet[Link], default: Any = None) -> Any:
    link = history.last()
    return default if link is None else link.state


def link(viewer: Viewer, event: Event, states: Sequence[NewState]) -> None:
    Link.objects.bulk_create(
        Link(campaign=viewer.campaign, event=event, day=event.day, number=event.number, **fields)
        for fields in map(NewState._asdict, states)
    )
    rebuild(viewer, [(new.subject, new.key) for new in states])


def rebuild(viewer: Viewer, touched: Iterable[tuple[str, str]]) -> None:
    for name, key in dict.fromkeys(touched):
        subject = subjects[name]
        if subject.rebuild:
            subject.rebuild(viewer, key, subject.history(viewer, key))
            viewer.forget()


def later_events(viewer: Viewer, places: Collection[tuple[str, str, Event | Link]]) -> list[Event]:
    """The events that come after these places in their subjects' chains, oldest first."""
    later = {
        link.event
        for name, key, place in places
        if subjects[name].chained
        for link in subjects[name].after(viewer, key, place).select_related("event")
    }
    return sorted(later, key=lambda event: event.moment)
