"""What was voided or amended lately, so that a player need not page back to find it."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Now

from campaign.core.journal import facts as journal
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.planning import CLOSE, POSTS_DRAFTS
from campaign.core.prepared import prepared
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.points import Hundredths
from characters.selectors.party import Profile

SHOWN_FOR = timedelta(days=14)  # long enough to miss a week's game
MOST_SHOWN = 5


@dataclass(frozen=True)
class Difference:
    community: str
    community_name: str
    before: Hundredths
    after: Hundredths

    @property
    def points(self) -> Hundredths:
        return self.after - self.before


@dataclass(frozen=True)
class Correction:
    event: str
    summary: str
    day: int
    reason: str
    replaced_by: str | None
    differences: list[Difference]


def corrections(viewer: Viewer, character: Profile) -> list[Correction]:
    """The latest first. They are for the character's player and the GM."""
    if not character.sees_private or not _any_lately(viewer.campaign.id):
        return []
    theirs = journal.events(viewer, character=character.id)
    concerns_them = (
        Q(ledgers().mentioned(viewer, character.id))
        | Q(Exists(theirs.filter(replaces=OuterRef("pk"))))
        | Q(kind__in=POSTS_DRAFTS)
    )
    struck = _lately(journal.events(viewer, minor=False)).filter(concerns_them)
    latest = list(struck.order_by("-voided_at", "number")[: MOST_SHOWN * 4])
    causes = {each.id for each in latest}
    old = [each for each in latest if each.cause_id not in causes][:MOST_SHOWN]
    new = _successors(viewer, old)
    told = {story.id: story for story in stories(viewer, [*old, *new.values()], in_full=True)}
    found = []
    for each in old:
        was, now = told[each.id], told[new[each.id].id] if each.id in new else None
        differences = _differences(character, was, now)
        if differences or each.kind not in POSTS_DRAFTS:
            successor = now.id if now else None
            found.append(
                Correction(each.id, was.summary, was.day, was.void_reason, successor, differences)
            )
    return found


def _lately(events: QuerySet[Event]) -> QuerySet[Event]:
    return events.filter(voided_at__gte=Now() - SHOWN_FOR)


@prepared
def _any_lately(campaign: str) -> QuerySet[Event]:
    return _lately(Event.objects.filter(campaign=campaign)).only("id")[:1]


def _successors(viewer: Viewer, old: list[Event]) -> dict[str, Event]:
    """By the id of what it replaced: an amendment, or the next close of a reopened adventure."""
    reopened = [each for each in old if each.kind == CLOSE]
    closing = Q(kind=CLOSE, adventure__in=[each.adventure_id for each in reopened])
    later = list(
        journal.events(viewer).filter(Q(replaces__in=old) | closing).order_by("recorded_at")
    )
    found = {each.replaces_id: each for each in later if each.replaces_id}
    for close in reopened:
        again = (
            each
            for each in later
            if (each.kind, each.adventure_id) == (CLOSE, close.adventure_id)
            and each.recorded_at > close.recorded_at
        )
        if first := next(again, None):
            found[close.id] = first
    return {each.id: found[each.id] for each in old if each.id in found}


def _differences(character: Profile, was: Story, now: Story | None) -> list[Difference]:
    before, after = _points(character, was), _points(character, now)
    return [
        Difference(*key, before[key], after[key])
        for key in {**before, **after}
        if before[key] != after[key]
    ]


def _points(character: Profile, story: Story | None) -> Counter[tuple[str, str]]:
    """By community, with those of its follow-ups."""
    points: Counter[tuple[str, str]] = Counter()
    for each in [story, *story.follow_ups] if story else ():
        for line in (line for line in each.lines if line.character == character.id):
            points[line.community, line.community_name] += line.points
    return points
