"""What a character's past deeds would have been worth to a member of each alliance."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from alliances.rules.member import AlliancePerks
from alliances.selectors.joining import Prospect, prospects
from campaign.core.journal import facts as journal
from campaign.core.journal.commands import Command
from campaign.core.journal.planning import command_of
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState
from campaign.rules.points import Hundredths
from characters.selectors.party import Profile

DEEDS_WEIGHED = 200  # the latest, so that a long career costs no more than a short one

Weigh = Callable[[AlliancePerks], Hundredths]
C = TypeVar("C", bound=Command)
Appraiser = Callable[[Viewer, C, Event, str], Weigh | None]

_appraisers: dict[str, tuple[str, Appraiser[Any]]] = {}


def appraises(kind: type[C], label: str) -> Callable[[Appraiser[C]], Appraiser[C]]:
    """Register how an event is weighed for a character. None means that it was not their deed."""

    def add(appraiser: Appraiser[C]) -> Appraiser[C]:
        _appraisers[kind.kind] = label, appraiser
        return appraiser

    return add


@dataclass(frozen=True)
class Weighed(Prospect):
    parts: dict[str, Hundredths]  # by kind of deed

    @property
    def points(self) -> Hundredths:
        return sum(self.parts.values())


def weighed_prospects(viewer: Viewer, character: Profile) -> list[Weighed]:
    """Under today's perks and house rules."""
    found = prospects(viewer, character)
    events = journal.events(viewer, character=character.id)
    events = events.filter(kind__in=_appraisers, state=EventState.POSTED)
    past: dict[str, list[Weigh]] = defaultdict(list)
    for event in events.order_by("-day", "-number")[:DEEDS_WEIGHED]:
        label, appraiser = _appraisers[event.kind]
        if weigh := appraiser(viewer, command_of(viewer, event), event, character.id):
            past[label].append(weigh)

    def parts(perks: AlliancePerks) -> dict[str, Hundredths]:
        totals = {label: sum(weigh(perks) for weigh in past[label]) for label in sorted(past)}
        return {label: points for label, points in totals.items() if points}

    return [
        Weighed(
            each.alliance, each.chance, each.bar, parts(AlliancePerks(each.alliance.terms.perks))
        )
        for each in found
    ]
