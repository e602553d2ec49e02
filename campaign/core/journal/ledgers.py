"""What the journal needs of the ledgers, which belong to the app above it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from django.db.models import Exists

from campaign.core import stage
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.outcomes import About, Change, NewLine, Outcome
from campaign.rules.phrases import Step
from campaign.rules.time import Moment

# By character and community: where the first and the last of some new lines fall.
Spans = dict[tuple[str, str], tuple[Moment, Moment]]


class Projection(NamedTuple):
    """What some lines would do."""

    changes: list[Change]  # from just before them to just after
    today: list[Change]  # of today's standings, once every later line has had its turn
    warnings: list[Step]


class Ledgers(Protocol):
    def project(
        self, viewer: Viewer, turns: Sequence[Sequence[NewLine]], at: Moment
    ) -> list[Projection]:
        """For the lines of several events, one after another from this moment on."""

    def post(
        self, viewer: Viewer, event: Event, lines: Sequence[NewLine], about: Sequence[About]
    ) -> None:
        """Store an event's lines, and who it is about."""

    def unmention(self, draft: Event) -> None:
        """Forget who a draft was about, before it is stored again."""

    def store_all(self, viewer: Viewer, planned: Sequence[tuple[Event, Outcome]]) -> None:
        """`post` for many new events. No standing moves until `catch_up`."""

    def catch_up(self, viewer: Viewer, spans: Spans) -> None:
        """Replay each of those ledgers once."""

    def strike(self, viewer: Viewer, events: Collection[Event]) -> Callable[[], list[Step]]:
        """Replay the ledgers in which these events had lines.

        Calling the result warns of the later losses there that an empty box now cuts shorter.
        """

    def redate(self, viewer: Viewer, days: Mapping[int, int]) -> None:
        """Move every line of these days, void ones too, to the days given."""

    def replay_all(self, viewer: Viewer, character: str | None = None) -> None:
        """From the start, after a change of the ladder or of a rite."""

    def watch(self, viewer: Viewer) -> Callable[[], list[Change]]:
        """Note every standing now. Calling the result says which have moved since."""

    def lines_of(self, events: Collection[Event]) -> dict[str, list[NewLine]]:
        """The lines that each event has, or announced as a close."""

    def changes_of(self, viewer: Viewer, events: Collection[Event]) -> dict[str, list[Change]]:
        """The standings just before and just after those lines, as the ledgers stand now."""

    def characters(self, viewer: Viewer) -> dict[str, str]:
        """Their names, by id."""

    def may_see(self, viewer: Viewer, about: About) -> bool: ...

    def mentioned(self, viewer: Viewer, character: str | None = None) -> Exists:
        """For a query of events: it is about something that the viewer may see."""

    def witnesses(self, viewer: Viewer, about: Collection[About]) -> set[str | None] | None:
        """The players' seats that may see any of this. None stands for all of them."""

    def about(self, events: Collection[Event]) -> dict[Event, list[About]]:
        """Each one's mentions."""


_registered: dict[bool, Ledgers] = {}  # by whether it is a rehearsal


def register_ledgers(stored: Ledgers, rehearsed: Ledgers) -> None:
    """Ledgers are too long to copy for a rehearsal, which has its own, in memory."""
    _registered.update({False: stored, True: rehearsed})


def ledgers() -> Ledgers:
    return _registered[stage.current.get() is not None]
