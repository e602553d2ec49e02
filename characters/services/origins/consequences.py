"""What another start changes, and what it would have changed but for being announced already."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from rest_framework.exceptions import ValidationError

from campaign.core.facts import all_communities
from campaign.core.journal.commands import Scene
from campaign.core.journal.planning import command_of
from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.stories.story import Named, Side, ToldChange
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.models import Event, EventState
from campaign.rules.dice import Dice
from campaign.rules.outcomes import About
from campaign.rules.refusals import Invalid, Refusal
from campaign.rules.time import BEFORE_ALL_ELSE
from characters import facts
from characters.events import OpeningBalance, Rite
from characters.models import Mention
from characters.selectors import party, secrets
from characters.selectors.party import Profile
from characters.services.origins.supposing import Supposed
from characters.services.replay import replay

DEEDS_WEIGHED = 200  # the latest, so that a long career costs no more than a short one


@dataclass(frozen=True)
class CorrectedStart:
    character: Profile  # as they are today, once it is made
    changes: list[ToldChange]
    made_secret: list[KnownCommunity]  # standings that the other players see no longer
    made_public: list[KnownCommunity]
    retold: list[Named]
    voided: list[Named]
    deeds: list[Named]  # announced, and would have come out otherwise
    more_deeds: bool  # there are earlier ones, which were not weighed


def consequences(viewer: Viewer, supposed: Supposed) -> CorrectedStart:
    viewer, key = viewer.with_secrets, supposed.character.id
    seen, seen_then = _public(viewer, key), _public(supposed.viewer, key)
    theirs = {*facts.all_ledgers(viewer)[key], *supposed.start.own}
    exposed = [each for each in places.communities(viewer).values() if each.id in theirs]
    candidates = _while_it_differed(viewer, supposed)
    rite = supposed.needless_rite
    return CorrectedStart(
        character=party.profile(supposed.viewer, key),
        changes=list(_changes(viewer, supposed)),
        made_secret=[each for each in exposed if each.id in seen - seen_then],
        made_public=[each for each in exposed if each.id in seen_then - seen],
        retold=[
            Named(each.id, each.day, tell(viewer, new.summary)) for each, new in supposed.retold
        ],
        voided=[_named(viewer, rite)] if rite else [],
        deeds=[
            _named(viewer, each)
            for each in reversed(candidates[:DEEDS_WEIGHED])
            if _would_differ(viewer, supposed, each)
        ],
        more_deeds=len(candidates) > DEEDS_WEIGHED,
    )


def _named(viewer: Viewer, event: Event) -> Named:
    return Named(event.id, event.day, tell(viewer, event.summary))


def _public(viewer: Viewer, key: str) -> set[str]:
    return {each for each in all_communities(viewer) if secrets.is_public(viewer, About(key, each))}


def _changes(viewer: Viewer, supposed: Supposed) -> Iterator[ToldChange]:
    character = supposed.character
    if character.rite == facts.all_characters(viewer)[character.id].rite:
        return
    for key, ledger in facts.all_ledgers(supposed.viewer)[character.id].items():
        before, after = ledger.standing, replay(supposed.viewer, ledger, BEFORE_ALL_ELSE).after
        if before != after and (community := places.known(viewer, key)):
            sides = Side(before.rank, before.points), Side(after.rank, after.points)
            yield ToldChange(character.id, key, character.name, community.name, *sides)


def _while_it_differed(viewer: Viewer, supposed: Supposed) -> list[Event]:
    """What was announced of them while they belonged otherwise, latest first."""
    key = supposed.character.id
    periods = (facts.all_memberships(each)[key] for each in (viewer, supposed.viewer))
    same = (was for was, now in zip(*periods, strict=True) if was.belonging == now.belonging)
    events = Event.objects.filter(
        id__in=Mention.objects.filter(character=key).values("event"),
        state=EventState.POSTED,
        minor=False,
    )
    if agreed := next(same, None):
        events = events.filter(day__lte=agreed.day).exclude(
            day=agreed.day, number__gte=agreed.number
        )
    events = events.exclude(kind=Rite.kind).order_by("-day", "-number")
    return list(events[: DEEDS_WEIGHED + 1])


def _would_differ(viewer: Viewer, supposed: Supposed, event: Event) -> bool:
    """Both ways under today's rules, so that nothing but the start can tell them apart."""
    key = supposed.character.id
    credited = set(event.lines.filter(character=key).values_list("community", flat=True))
    before = _earnings(viewer, event, key)
    if before is not None and event.kind != OpeningBalance.kind:
        return before != _earnings(supposed.viewer, event, key)
    # It names its community outright, or what it rested on is gone, as a turn-in's item is.
    was, now = (
        facts.belonging_at(each, supposed.character, event.moment)
        for each in (viewer, supposed.viewer)
    )
    if event.kind == OpeningBalance.kind:
        return bool(credited.intersection(was.own).difference(now.own))
    return bool(credited) and was != now


def _earnings(viewer: Viewer, event: Event, key: str) -> list[tuple[str, int]] | None:
    """None if it cannot be planned again."""
    try:
        outcome = command_of(viewer, event).plan(
            Scene(viewer, copy(event), Dice(None, event.rolls))
        )
    except (Refusal, Invalid, ValidationError):
        return None
    return sorted((line.community, line.points) for line in outcome.lines if line.character == key)
