"""Where a character stands with joining."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404

from alliances.rules.joining import Applicant, Attempt, Bar, bar_to_joining
from alliances.selectors.alliances import KnownAlliance, alliances
from campaign.core.journal.subjects import Subject
from campaign.core.selectors import places
from campaign.core.viewer import Viewer
from campaign.rules.limits import LAST_DAY
from campaign.rules.time import Moment
from characters import facts
from characters.models import Character
from characters.selectors.party import Profile

# Both are only ever read. An attempt's state is an Attempt; an oath is one sworn on paper.
ATTEMPTS = Subject("join_attempts", chained=False, counts_days=True)
OATHS = Subject("oaths", chained=False)


def applicant(viewer: Viewer, character: Character, moment: Moment) -> Applicant:
    """Just before a moment. A player's answer leaves out hidden communities, as all else does."""
    known = places.communities(viewer.with_secrets)

    def states(subject: Subject) -> list[Any]:
        links = subject.history(viewer, character.id)
        return [link.state for link in links if (link.day, link.number) < moment]

    joined = [
        known[community]
        for each in facts.all_memberships(viewer)[character.id]
        for community in each.belonging.own
        if community in known and (each.day, each.number) < moment
    ]
    ledgers = ["", *(each for each in facts.all_ledgers(viewer)[character.id] if each in known)]
    attempts = (Attempt(*state) for state in states(ATTEMPTS))
    return Applicant(
        rank=max(facts.standing_at(viewer, character, each, moment).rank for each in ledgers),
        sworn=any(community.cryptic for community in joined) or bool(states(OATHS)),
        attempts=tuple(attempt for attempt in attempts if attempt.alliance in known),
    )


@dataclass(frozen=True)
class Prospect:
    alliance: KnownAlliance
    chance: int
    bar: Bar | None

    @property
    def id(self) -> str:
        return self.alliance.id


def prospects(viewer: Viewer, character: Profile) -> list[Prospect]:
    """What an attempt today would meet at each alliance, best chance first."""
    if not character.sees_private:
        raise Http404("Joining is for the character's player and the GM.")
    today = viewer.campaign.day
    row = facts.all_characters(viewer)[character.id]
    seeker = applicant(viewer, row, Moment(today, viewer.campaign.last_number + 1))
    found = [
        Prospect(
            each,
            0 if each.terms.closed else each.terms.chance(character.kind),
            bar_to_joining(seeker, each.id, closed=each.terms.closed, day=today),
        )
        for each in alliances(viewer).values()
        if not each.community.retired
    ]
    return sorted(found, key=lambda prospect: (prospect.alliance.terms.closed, -prospect.chance))


def outlook(viewer: Viewer, character: Profile) -> list[Prospect]:
    """The alliances that could accept them and that they may try soonest."""
    possible = [each for each in prospects(viewer, character) if each.chance]
    days = [(each.bar.from_day or LAST_DAY) if each.bar else 0 for each in possible]
    return [each for each, day in zip(possible, days, strict=True) if day == min(days)]
