"""Alliances and ladders of NPCs, without what a viewer has not heard of."""

from dataclasses import dataclass
from typing import Any

from alliances.facts import all_terms, perks_of
from alliances.inputs.terms import LadderFields, Rung
from alliances.models import NpcLadder
from alliances.rules.perk_kinds import PATTERNS, PerkKind
from alliances.rules.perks import Perk
from alliances.rules.terms import Terms
from alliances.rules.thirteen import THIRTEEN
from campaign.core.prepared import rows_of
from campaign.core.selectors import one, places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import name, namer
from characters.rules.effects import title
from characters.rules.kinds import Kind
from characters.selectors import party


@dataclass(frozen=True)
class KnownAlliance:
    community: KnownCommunity
    terms: Terms
    perks_in_words: list[str]

    @property
    def id(self) -> str:
        return self.community.id

    @property
    def chances(self) -> dict[str, int]:
        return {kind.value: self.terms.chance(kind) for kind in Kind}

    @property
    def perks(self) -> list[dict[str, Any]]:
        """As they are typed in: a kind of perk that takes no amount has none."""
        return [
            perk.stored() | ({} if PATTERNS[perk.kind].amount else {"amount": None})
            for perk in self.terms.perks
        ]

    def as_typed(self) -> dict[str, Any]:
        return {
            "perks": self.perks,
            "chances": self.chances,
            "closed_to_players": self.terms.closed,
        }


@per_viewer
def alliances(viewer: Viewer) -> dict[str, KnownAlliance]:
    return {key: alliance(viewer, key) for key in places.alliances(viewer)}


def alliance(viewer: Viewer, key: str) -> KnownAlliance:
    known = places.alliances(viewer)
    community = one(known, key)
    terms = all_terms(viewer)[key].without(all_terms(viewer).keys() - known.keys())
    return KnownAlliance(community, terms, [in_words(viewer, perk) for perk in terms.perks])


def secret_sign(viewer: Viewer, community: KnownCommunity) -> str:
    """How members know each other. Only they and the GM know it."""
    own = (each for each in party.profiles(viewer).values() if each.sees_private)
    member = viewer.sees_secrets or any(each.community == community for each in own)
    return THIRTEEN[community.key].sign if member and community.key else ""


def in_words(viewer: Viewer, perk: Perk) -> str:
    return perk.in_words(lambda key: name(viewer, "community", key))


@namer("perk")
def _perk(viewer: Viewer, stored: dict[str, Any]) -> str:
    return in_words(viewer, Perk.of(stored))


def members_with(viewer: Viewer, *kinds: PerkKind) -> list[str]:
    """The characters in play whom the viewer knows to have one of these kinds of perk."""
    return [
        key
        for key, profile in party.profiles(viewer).items()
        if profile.active and any(perks_of(viewer, c).has(*kinds) for c in profile.belonging.own)
    ]


def npc_ladder(viewer: Viewer, community: str) -> LadderFields:
    """The statistics of NPCs are the GM's: to anyone else a ladder has no rungs."""
    one(places.communities(viewer), community)
    stored = NpcLadder.objects.filter(community=community).values_list("rungs", flat=True)
    rungs = stored.first() if viewer.sees_secrets else None
    return LadderFields(rungs=[Rung(**rung) for rung in rungs or ()])


def ranks_of(viewer: Viewer, community: KnownCommunity) -> list[tuple[int, str, Rung | None]]:
    """Each rank that has a title or a stat block, with both."""
    rungs = {rung.rank: rung for rung in npc_ladder(viewer, community.id).rungs}
    ranks = sorted({*rungs, *range(1, len(community.titles) + 1)})
    return [(rank, title(rank, community.titles), rungs.get(rank)) for rank in ranks]


@dataclass(frozen=True)
class LadderFoe:
    name: str
    community: KnownCommunity


def ladder_foes(viewer: Viewer) -> list[LadderFoe]:
    """Each rung of each ladder, by the name under which it is offered as a foe."""
    ladders = rows_of(NpcLadder, viewer) if viewer.sees_secrets else ()
    rungs = {each.community_id: each.rungs for each in ladders}
    return [
        LadderFoe(f"{title(rank, each.titles) or f'Rank {rank:,}'} ({each.name})", each)
        for key, each in places.communities(viewer).items()
        for rank in sorted(rung["rank"] for rung in rungs.get(key, ()))
    ]
