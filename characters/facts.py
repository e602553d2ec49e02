"""The truth about characters at any moment, secrets included."""

from collections import defaultdict
from typing import Any

from django.db.models import F, QuerySet

from campaign.core import stage
from campaign.core.prepared import prepared, rows_of
from campaign.core.viewer import Viewer, per_campaign
from campaign.models import EventState, Link, Listing, Seat
from campaign.rules.time import BEFORE_ALL_ELSE, Moment
from characters.models import LINE_ORDER, Character, Ledger, Line, Membership
from characters.rules.fold import Fold
from characters.rules.kinds import State
from characters.rules.ladder import Ladder, Standing
from characters.rules.membership import Belonging
from characters.rules.tails import Tail, TailLine

FATE_SUBJECT = "fate"


@per_campaign
def all_characters(viewer: Viewer) -> Listing[Character]:
    return Listing.of(rows_of(Character, viewer))


@prepared
def _players(campaign: str) -> QuerySet[Any]:
    playing = Character.objects.filter(campaign=campaign).values("player")
    return Seat.objects.filter(id__in=playing).annotate(username=F("user__username")).only("id")


@per_campaign
def usernames(viewer: Viewer) -> dict[str | None, str]:
    """Of those who play a character, by seat."""
    return {seat.id: seat.username for seat in _players(viewer.campaign.id)}


@per_campaign
def all_memberships(viewer: Viewer) -> dict[str, list[Membership]]:
    """Each character's history, oldest first."""
    histories = defaultdict(list)
    for membership in rows_of(Membership, viewer):
        histories[membership.character_id].append(membership)
    return histories


@per_campaign
def all_ledgers(viewer: Viewer) -> dict[str, dict[str, Ledger]]:
    """By character, then by community."""
    ledgers: dict[str, dict[str, Ledger]] = defaultdict(dict)
    for ledger in rows_of(Ledger, viewer):
        ledgers[ledger.character_id][ledger.community_id] = ledger
    return ledgers


@per_campaign
def ladder(viewer: Viewer) -> Ladder:
    return Ladder(viewer.campaign.house_rules.rank_costs)


def fold_for(viewer: Viewer, character: Character) -> Fold:
    return Fold(ladder(viewer), character.rite)


def belonging_at(viewer: Viewer, character: Character, moment: Moment) -> Belonging:
    history = all_memberships(viewer)[character.id]
    return [each for each in history if (each.day, each.number) < moment][-1].belonging


@per_campaign
def _fates(viewer: Viewer) -> dict[str, list[tuple[int, str]]]:
    """The day of each death, retirement and return, by character."""
    links = Link.objects.filter(
        campaign=viewer.campaign, subject=FATE_SUBJECT, event__state=EventState.POSTED
    )
    fates: dict[str, list[tuple[int, Any]]] = defaultdict(list)
    for key, day, state in links.order_by("day", "number").values_list("key", "day", "state"):
        fates[key].append((day, state))
    return fates


def in_play_on(viewer: Viewer, character: Character, day: int, last: int | None = None) -> bool:
    """At any time of that day, or up to the `last`. One who fell on a day had played on it."""
    if character.state == State.ACTIVE and day == viewer.campaign.day:
        return True
    fates = _fates(viewer)[character.id]
    if not fates:  # a robot leaves play without one
        return character.state == State.ACTIVE
    at_dawn = [State.ACTIVE, *(state for when, state in fates if when < day)][-1]
    since = (state for when, state in fates if day <= when <= (last or day))
    return State.ACTIVE in (at_dawn, *since)


def standing_at(
    viewer: Viewer, character: Character, community: str, moment: Moment | None = None
) -> Standing:
    """Just before a moment, or today. It reads at most one line."""
    fold = fold_for(viewer, character)
    ledger = all_ledgers(viewer)[character.id].get(community)
    if ledger is None:
        return fold.as_of(Standing(), moment)
    if moment is None or is_settled_before(ledger, fold, moment):
        return ledger.standing
    if (rehearsed := rehearsed_tails().get((character.id, community))) and rehearsed.since < moment:
        return rehearsed.standing(fold, moment)
    return fold.as_of(total_before(ledger, moment)[1], moment)


def highest_rank(viewer: Viewer, character: Character, moment: Moment | None = None) -> int:
    """Their highest rank anywhere. An adult is Rank 1 even with no ledger."""
    communities = ["", *all_ledgers(viewer)[character.id]]
    return max(standing_at(viewer, character, each, moment).rank for each in communities)


def is_settled_before(ledger: Ledger, fold: Fold, moment: Moment) -> bool:
    """Whether today's standing was already the standing at this moment."""
    return ledger.last < moment and (fold.rite is None or fold.rite < moment)


def total_before(ledger: Ledger, moment: Moment) -> tuple[int | None, Standing]:
    """The day and the running total of the last line before a moment."""
    lines = Line.objects.filter(character=ledger.character_id, community=ledger.community_id)
    row = lines.back_from(*moment).values_list("day", "total__rank", "total__points").first()
    return (row[0], Standing(*row[1:])) if row else (None, Standing())


def rehearsed_tails() -> dict[tuple[str, str], Tail]:
    """What a rehearsal has made of ledgers. Their stored lines and totals are as they were."""
    staged = stage.current.get()
    return staged.aside.get(Tail, {}) if staged else {}


def tail_of(viewer: Viewer, character: str, community: str, since: Moment) -> Tail:
    """A ledger from a moment on, or from earlier. After its last line, that reads nothing."""
    ledger = all_ledgers(viewer)[character].get(community)
    rehearsed = rehearsed_tails().get((character, community))
    if ledger is None:
        return Tail(BEFORE_ALL_ELSE, Standing())
    if rehearsed and rehearsed.since <= since:
        return rehearsed
    fold = fold_for(viewer, all_characters(viewer)[character])
    if not rehearsed and is_settled_before(ledger, fold, since):
        return Tail(since, ledger.standing)
    lines = Line.objects.filter(character=character, community=community, total__isnull=False)
    rows = lines.since(since).order_by(*LINE_ORDER).values_list(*TailLine._fields)
    tail = Tail(since, total_before(ledger, since)[1], tuple(map(TailLine._make, rows)))
    return tail.until(rehearsed.since).plus(rehearsed.entries) if rehearsed else tail
