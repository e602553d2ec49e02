"""Standings and their effects, as far as a viewer may see them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.http import Http404
from django.utils import timezone

from campaign.core.facts import all_hostilities
from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About
from campaign.rules.points import Hundredths
from characters import facts
from characters.models import Ledger
from characters.perks import perks_of
from characters.rules import effects as rank_effects
from characters.selectors import party, secrets
from characters.selectors.party import Profile

NEW_FOR = timedelta(days=6)  # until next week's game


@dataclass(frozen=True)
class StandingRow:
    character: Profile
    community: KnownCommunity
    rank: int
    points: Hundredths
    next_rank_cost: Hundredths | None  # a child's next rank is the rite
    new_rank: bool
    climb: Sequence[tuple[int, int, Hundredths]]  # a sketch of its history: day, rank and points

    @property
    def id(self) -> str:
        return f"{self.character.id}-{self.community.id}"

    @property
    def title(self) -> str:
        return rank_effects.title(self.rank, self.community.titles)

    @property
    def next_title(self) -> str:
        title = rank_effects.title(self.rank + 1, self.community.titles)
        return title if title and title != self.title else f"Rank {self.rank + 1:,}"

    @property
    def to_go(self) -> Hundredths:
        return (self.next_rank_cost or self.points) - self.points


def standings_of(
    viewer: Viewer, character: Profile, community: str | None = None
) -> list[StandingRow]:
    """Their own communities first, then each other with which they have a ledger."""
    ledgers = facts.all_ledgers(viewer)[character.id]
    known = places.communities(viewer)
    keys = dict.fromkeys([*character.belonging.own, *(key for key in known if key in ledgers)])
    return [
        _row(viewer, character, known[key], ledgers.get(key))
        for key in keys
        if community in (None, key) and secrets.may_see(viewer, About(character.id, key))
    ]


def _row(
    viewer: Viewer, character: Profile, community: KnownCommunity, ledger: Ledger | None
) -> StandingRow:
    standing = facts.standing_at(viewer, facts.all_characters(viewer)[character.id], community.id)
    risen_at = ledger.risen_at if ledger else None
    return StandingRow(
        character=character,
        community=community,
        rank=standing.rank,
        points=standing.points,
        next_rank_cost=facts.ladder(viewer).cost_after(standing.rank),
        new_rank=risen_at is not None and timezone.now() - risen_at < NEW_FOR,
        climb=ledger.climb if ledger else (),
    )


def standings(
    viewer: Viewer, *, character: str | None = None, community: str | None = None
) -> list[StandingRow]:
    everyone = [party.profile(viewer, character)] if character else party.profiles(viewer).values()
    return [row for each in everyone for row in standings_of(viewer, each, community)]


def effects(
    viewer: Viewer, character: Profile, community: str | None = None, *, ahead: int = 0
) -> rank_effects.Effects:
    """With a community, or else with their own, and so many ranks `ahead` there.

    They are private to the character.
    """
    if not character.sees_private:
        raise Http404("Rank effects are for the character's player and the GM.")
    belonging, row = character.belonging, facts.all_characters(viewer)[character.id]
    key = community or belonging.community or ""

    def rank_with(community: str | None) -> int:
        rank = facts.standing_at(viewer, row, community or "").rank
        return rank + ahead if community == key else rank

    home = belonging.as_known_to(key)
    ledgers = [
        each for each in facts.all_ledgers(viewer)[character.id] if places.known(viewer, each)
    ]
    return rank_effects.effects(
        score=character.charisma,
        rank=rank_with(key),
        highest_rank=max(map(rank_with, [None, key, *ledgers])),
        at_home=key in belonging.own,
        hostile_rank=rank_with(home) if (key, home) in all_hostilities(viewer) else None,
        perks=perks_of(viewer, belonging.community).at_rank(rank_with(belonging.community)),
    )
