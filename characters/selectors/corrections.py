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
    slips = _slips(viewer, [each for each in latest if each.cause_id not in causes])[:MOST_SHOWN]
    events = {each: None for old, new in slips for each in (*old, *new)}
    told = {story.id: story for story in stories(viewer, list(events), in_full=True)}
    found = []
    for old, new in slips:
        was, now = [told[each.id] for each in old], [told[each.id] for each in new]
        differences = _differences(character, was, now)
        if differences or old[0].kind not in POSTS_DRAFTS:
            words = was[0].summary, was[0].day, was[0].void_reason
            found.append(Correction(old[0].id, *words, new[-1].id if new else None, differences))
    return found


def _lately(events: QuerySet[Event]) -> QuerySet[Event]:
    return events.filter(voided_at__gte=Now() - SHOWN_FOR)


@prepared
def _any_lately(campaign: str) -> QuerySet[Event]:
    return _lately(Event.objects.filter(campaign=campaign)).only("id")[:1]


def _slips(viewer: Viewer, struck: list[Event]) -> list[tuple[list[Event], list[Event]]]:
    """What was struck, and what stands for it: an amendment, or the deeds announced again.

    An adventure's announcements and close that were undone before any was made again are one slip.
    """
    reopened = [each.adventure_id for each in struck if each.kind in POSTS_DRAFTS]
    wanted = Q(replaces__in=struck) | Q(kind__in=POSTS_DRAFTS, adventure__in=reopened)
    later = list(journal.events(viewer).filter(wanted).order_by("recorded_at"))
    slips: dict[object, tuple[list[Event], list[Event]]] = {}
    for each in struck:
        if each.kind in POSTS_DRAFTS:
            again = [new for new in later if _announces_after(new, each)]
            slips.setdefault((each.adventure_id, *again[:1]), ([], again))[0].append(each)
        else:
            slips[each.id] = [each], [new for new in later if new.replaces_id == each.id]
    # Until those are made again, they alone say what became of their deeds.
    waiting = {each.id for old, new in slips.values() if not new for each in old}
    return [
        (old, _in_place_of(old, new))
        for old, new in slips.values()
        if old[0].close_id not in waiting
    ]


def _announces_after(new: Event, old: Event) -> bool:
    same = new.kind in POSTS_DRAFTS and new.adventure_id == old.adventure_id
    return same and new.recorded_at >= (old.voided_at or old.recorded_at)


def _in_place_of(old: list[Event], later: list[Event]) -> list[Event]:
    """The next one, but for a close all as far as the next close, or the next that is void."""
    if all(each.kind != CLOSE for each in old):
        return later[:1]
    ends = (n for n, each in enumerate(later, 1) if each.kind == CLOSE or each.voided_at)
    return later[: next(ends, None)]


def _differences(character: Profile, was: list[Story], now: list[Story]) -> list[Difference]:
    before, after = _points(character, was), _points(character, now)
    return [
        Difference(*key, before[key], after[key])
        for key in {**before, **after}
        if before[key] != after[key]
    ]


def _points(character: Profile, told: list[Story]) -> Counter[tuple[str, str]]:
    """By community, with those of their follow-ups."""
    points: Counter[tuple[str, str]] = Counter()
    for each in (part for story in told for part in (story, *story.follow_ups)):
        for line in (line for line in each.lines if line.character == character.id):
            points[line.community, line.community_name] += line.points
    return points
