"""Standings and their effects, as far as a viewer may see them."""

from dataclasses import dataclass
from datetime import timedelta

from django.http import Http404
from django.utils import timezone

from campaign.core.selectors import places
from campaign.core.viewer import Viewer
from campaign.models import Community
from campaign.rules.outcomes import About
from campaign.rules.points import Hundredths
from characters.models import Character, Ledger
from characters.perks import perks_of
from characters.rules import effects as rank_effects
from characters.selectors import facts, party, secrets

NEW_FOR = timedelta(days=6)  # until next week's game


@dataclass(frozen=True)
class StandingRow:
    character: Character
    community: Community
    rank: int
    points: Hundredths
    next_rank_cost: Hundredths | None  # a child's next rank is the rite
    ledger: Ledger | None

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

    @property
    def new_rank(self) -> bool:
        risen_at = self.ledger.risen_at if self.ledger else None
        return risen_at is not None and timezone.now() - risen_at < NEW_FOR


def standings_of(viewer: Viewer, character: Character) -> list[StandingRow]:
    """Their own communities first, then each other with which they have a ledger."""
    ledgers = facts.all_ledgers(viewer)[character.id]
    known = places.communities(viewer)
    own = party.known_belonging(viewer, character, character.belonging).own
    rows = []
    for key in dict.fromkeys([*own, *(key for key in known if key in ledgers)]):
        if secrets.may_see(viewer, About(character.id, key)):
            standing = facts.standing_at(viewer, character, key)
            cost = facts.ladder(viewer).cost_after(standing.rank)
            rows.append(
                StandingRow(
                    character, known[key], standing.rank, standing.points, cost, ledgers.get(key)
                )
            )
    return rows


def standings(
    viewer: Viewer, *, character: Character | None = None, community: Community | None = None
) -> list[StandingRow]:
    characters = [character] if character else facts.all_characters(viewer).values()
    rows = [row for each in characters for row in standings_of(viewer, each)]
    return [row for row in rows if community in (None, row.community)]


def effects(
    viewer: Viewer, character: Character, community: Community | None = None
) -> rank_effects.Effects:
    """With a community, or else with their own. They are private to the character."""
    if not secrets.sees_private(viewer, character):
        raise Http404("Rank effects are for the character's player and the GM.")
    belonging = party.known_belonging(viewer, character, character.belonging)
    key = community.id if community else belonging.community or ""

    def rank_with(community: str | None) -> int:
        return facts.standing_at(viewer, character, community or "").rank

    home = belonging.as_known_to(key)
    ledgers = [
        each for each in facts.all_ledgers(viewer)[character.id] if places.known(viewer, each)
    ]
    return rank_effects.effects(
        score=character.charisma,
        rank=rank_with(key),
        highest_rank=max(map(rank_with, [None, *ledgers])),
        at_home=key in belonging.own,
        hostile_rank=rank_with(home) if (key, home) in places.all_hostilities(viewer) else None,
        perks=perks_of(viewer, belonging.community).at_rank(rank_with(belonging.community)),
    )
