"""What planning an event comes to. Nothing here is stored yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from campaign.rules.phrases import Step
from campaign.rules.points import Hundredths


class NewLine(NamedTuple):
    """A line for one character's ledger with one community."""

    character: str
    community: str
    points: Hundredths
    steps: Sequence[Step]
    opens_at_rank: int | None = None  # an opening balance sets the rank and the box outright


class About(NamedTuple):
    """An event is about a character, and perhaps about their standing with a community."""

    character: str
    community: str | None = None
    private: bool = False  # for the character's player and the GM alone


class NewState(NamedTuple):
    """The state, as JSON, in which an event leaves one subject."""

    subject: str
    key: str
    state: Any


class Change(NamedTuple):
    """How a standing moves: each side is a rank and its points."""

    character: str
    community: str
    before: tuple[int, Hundredths]
    after: tuple[int, Hundredths]


class Audience(StrEnum):
    EVERYONE = "everyone"
    MENTIONED = "mentioned"  # whoever may see one of its lines, or one thing that it is about
    GM = "gm"


@dataclass(frozen=True, kw_only=True)
class Outcome:
    summary: Step
    lines: Sequence[NewLine] = ()
    states: Sequence[NewState] = ()
    about: Sequence[About] = ()
    audience: Audience = Audience.MENTIONED
    # What happened, in words and for programs. The gm_ ones never reach a player.
    details: Sequence[Step] = ()
    gm_details: Sequence[Step] = ()
    result: Mapping[str, Any] = field(default_factory=dict)
    gm_result: Mapping[str, Any] = field(default_factory=dict)
    warnings: Sequence[Step] = ()

    @property
    def mentions(self) -> list[About]:
        return [*self.about, *(About(line.character, line.community) for line in self.lines)]
