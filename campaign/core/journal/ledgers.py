"""What the journal needs of the ledgers, which belong to the app above it."""

from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from django.db.models import Exists

from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import About, Change, NewLine, Outcome
from campaign.rules.phrases import Step
from campaign.rules.time import Moment


class Ledgers(Protocol):
    def project(
        self, viewer: Viewer, lines: Sequence[NewLine], at: Moment, waiting: Sequence[NewLine] = ()
    ) -> tuple[list[Change], list[Step]]:
        """How these lines would move standings, after those `waiting`, with any warnings."""

    def post(
        self, viewer: Viewer, event: Event, lines: Sequence[NewLine], about: Sequence[About]
    ) -> None:
        """Store an event's lines, and who it is about."""

    def unmention(self, draft: Event) -> None:
        """Forget who a draft was about, before it is stored again."""

    def post_all(self, viewer: Viewer, planned: Sequence[tuple[Event, Outcome]]) -> None:
        """`post` for many new events, replaying each ledger once."""

    def strike(self, viewer: Viewer, events: Collection[Event]) -> None:
        """Replay the ledgers in which these events had lines."""

    def replay_all(self, viewer: Viewer) -> None: ...

    def watch(self, viewer: Viewer) -> Callable[[], list[Change]]:
        """Note every standing now. Calling the result says which have moved since."""

    def lines_of(self, events: Collection[Event]) -> dict[str, list[NewLine]]:
        """The lines that each event has, or announced as a close."""

    def changes_by(self, viewer: Viewer, close: Event) -> list[Change]:
        """How a close's lines move standings now, after any voids and amendments."""

    def characters(self, viewer: Viewer) -> dict[str, str]:
        """Their names, by id."""

    def may_see(self, viewer: Viewer, about: About) -> bool: ...

    def mentioned(self, viewer: Viewer, character: str | None = None) -> Exists:
        """For a query of events: it is about something that the viewer may see."""

    def witnesses(self, viewer: Viewer, about: Collection[About]) -> set[str | None] | None:
        """The players' seats that may see any of this. None stands for all of them."""

    def about(self, events: Collection[Event]) -> dict[Event, list[About]]:
        """Each one's mentions."""


_registered: list[Ledgers] = []


def register_ledgers(keeper: Ledgers) -> None:
    _registered[:] = [keeper]


def ledgers() -> Ledgers:
    return _registered[0]
