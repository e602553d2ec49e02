"""Subjects: the things, other than ledgers, whose state is derived from events."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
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
    sets_rules: bool = False  # a correction is planned with the state that it had at the time
    # For a looser chain: given a later link's state and an earlier one's, whether it needs that.
    rests_on: Callable[[Any, Any], bool] = lambda later, earlier: True
    # Its states hold days, so its events are planned again when a mistyped day is corrected.
    counts_days: bool = False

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


def in_the_way(viewer: Viewer, event: Event, states: Iterable[NewState]) -> list[Event]:
    """The later events that this one cannot be put before, oldest first."""
    return _in_order(
        link
        for new in states
        if (subject := subjects[new.subject]).chained
        for link in subject.after(viewer, new.key, event).select_related("event")
        if subject.rests_on(link.state, new.state) or subject.rests_on(new.state, link.state)
    )


def dependents(viewer: Viewer, links: Iterable[Link]) -> list[Event]:
    """The later events that rest on any of these links, oldest first."""
    chains: dict[tuple[str, str], list[Link]] = defaultdict(list)
    for each in sorted(links, key=lambda link: link.number):
        if subjects[each.subject].chained:
            chains[each.subject, each.key].append(each)
    return _in_order(
        later
        for (name, key), own in chains.items()
        for later in subjects[name].after(viewer, key, own[0]).select_related("event")
        if any(subjects[name].rests_on(later.state, each.state) for each in own)
    )


def _in_order(links: Iterable[Link]) -> list[Event]:
    return sorted({link.event for link in links}, key=lambda event: event.moment)
