"""Alliances and ladders of NPCs, without what a viewer has not heard of."""

from dataclasses import dataclass
from typing import Any

from alliances.inputs.terms import LadderFields, Rung
from alliances.models import NpcLadder
from alliances.perks import all_terms, perks_of
from alliances.rules.perk_kinds import PATTERNS, PerkKind
from alliances.rules.perks import Perk
from alliances.rules.terms import Terms
from campaign.core.selectors import places
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import name, namer
from campaign.models import Community
from characters.rules.effects import title
from characters.rules.kinds import Kind
from characters.selectors import party


@dataclass(frozen=True)
class KnownAlliance:
    community: Community
    terms: Terms
    viewer: Viewer

    @property
    def id(self) -> str:
        return self.community.id

    @property
    def perks_in_words(self) -> list[str]:
        return [in_words(self.viewer, perk) for perk in self.terms.perks]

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
    known = places.alliances(viewer)
    unknown = all_terms(viewer).keys() - known.keys()
    return {
        key: KnownAlliance(community, all_terms(viewer)[key].without(unknown), viewer)
        for key, community in known.items()
    }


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


def npc_ladder(community: Community) -> LadderFields:
    rungs = NpcLadder.objects.filter(community=community).values_list("rungs", flat=True).first()
    return LadderFields(rungs=[Rung(**rung) for rung in rungs or ()])


def ranks_of(community: Community) -> list[tuple[int, str, Rung | None]]:
    """Each rank that has a title or a stat block, with both."""
    rungs = {rung.rank: rung for rung in npc_ladder(community).rungs}
    ranks = sorted({*rungs, *range(1, len(community.titles) + 1)})
    return [(rank, title(rank, community.titles), rungs.get(rank)) for rank in ranks]
