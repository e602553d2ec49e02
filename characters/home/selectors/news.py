"""What has changed for a player since their last visit. Reading it stores nothing."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from campaign.core.viewer import Viewer, per_viewer
from campaign.requests import selectors as requests
from campaign.requests.selectors import Asked
from campaign.rules.points import Hundredths
from characters.claims.selectors import KnownClaim, claims
from characters.facts import all_characters, ladder, standing_at
from characters.home import facts, rules
from characters.home.selectors.deeds import NewDeed, deeds_since
from characters.rules.ladder import Standing
from characters.selectors import party, secrets
from characters.selectors.party import Profile
from characters.selectors.standings import StandingRow, standings_of

# Rank and all points earned, by character and then by community.
Snapshot = dict[str, dict[str, tuple[int, Hundredths]]]
ANYWHERE_ELSE = ""
MOST_ANSWERS = 20  # as many as may wait at once


@dataclass(frozen=True)
class NetChange:
    """How a standing has moved, all told."""

    standing: StandingRow
    rank_before: int
    points: Hundredths

    @property
    def ranks(self) -> int:
        return self.standing.rank - self.rank_before


@dataclass(frozen=True)
class News:
    since: datetime | None  # none on a first visit, whose news begins when they sat down
    moves: list[NetChange]
    deeds: list[NewDeed]
    more_deeds: bool
    waiting: list[Asked]
    requests: list[Asked]  # these two: the answered
    claims: list[KnownClaim]

    @property
    def anything(self) -> bool:
        return bool(self.moves or self.deeds or self.requests or self.claims)


@per_viewer
def own_characters(viewer: Viewer) -> list[Profile]:
    """Those in play first."""
    own = [party.profile(viewer, key) for key in party.names(viewer) if secrets.plays(viewer, key)]
    return sorted(own, key=lambda each: not each.active)


@per_viewer
def own_standings(viewer: Viewer) -> list[StandingRow]:
    return [row for each in own_characters(viewer) for row in standings_of(viewer, each)]


def snapshot(viewer: Viewer) -> Snapshot:
    taken: Snapshot = {
        each.id: {ANYWHERE_ELSE: (standing_at(viewer, all_characters(viewer)[each.id], "").rank, 0)}
        for each in own_characters(viewer)
    }
    for row in own_standings(viewer):
        taken[row.character.id][row.community.id] = (row.rank, _earned(viewer, row))
    return taken


def news(viewer: Viewer, *, still_open: bool = False) -> News:
    """A page that is `still_open` belongs to the visit that opened it, however long ago."""
    if viewer.seat is None:
        return News(None, [], [], False, [], [], [])
    visit = facts.visit(viewer)
    goes_on = still_open or timezone.now() - visit.seen_at < rules.BETWEEN_VISITS
    since, before = (visit.since_at, visit.since) if goes_on else (visit.seen_at, visit.seen)
    answered = (each for each in claims(viewer).values() if each.asked_by == viewer.username)
    waiting, replies = requests.own_since(viewer, since, MOST_ANSWERS)
    return News(
        since if since > viewer.seat.created_at else None,
        _moves(viewer, before),
        *deeds_since(viewer, since),
        waiting=waiting,
        requests=replies,
        claims=[each for each in answered if each.answered_at and each.answered_at > since],
    )


def _moves(viewer: Viewer, before: Snapshot) -> list[NetChange]:
    """A character who was not theirs at the last visit has nothing to be compared with."""
    moves = []
    for row in own_standings(viewer):
        if then := before.get(row.character.id):
            rank, earned = then.get(row.community.id, then[ANYWHERE_ELSE])
            moves.append(NetChange(row, rank, _earned(viewer, row) - earned))
    return sorted((each for each in moves if each.ranks or each.points), key=lambda m: -m.ranks)


def _earned(viewer: Viewer, row: StandingRow) -> Hundredths:
    return rules.earned(Standing(row.rank, row.points), ladder(viewer))
