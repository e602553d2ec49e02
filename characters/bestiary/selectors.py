"""The bestiary is the GM's: to anyone else it is empty."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaign.core.inputs import Ref
from campaign.core.selectors import Known, places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer, per_viewer
from characters.bestiary import facts
from characters.bestiary.models import Creature
from characters.bestiary.rules import key_of
from characters.events import habits


@dataclass(frozen=True)
class KnownCreature(Known):
    route = "creature-edit"

    hit_dice: str | None
    hit_points: int | None
    kind: str
    alliance: KnownCommunity | None
    gm_note: str


@per_viewer
def creatures(viewer: Viewer) -> dict[str, KnownCreature]:
    return {
        key: KnownCreature(
            id=key,
            campaign_id=each.campaign_id,
            name=each.name,
            hit_dice=each.hit_dice or None,
            hit_points=each.hit_points,
            kind=each.kind,
            alliance=places.known(viewer, each.alliance_id),
            gm_note=each.gm_note,
        )
        for key, each in (facts.all_creatures(viewer) if viewer.sees_secrets else {}).items()
    }


class CreatureRef(Ref[KnownCreature]):
    noun = "creature"

    def among(self, viewer: Viewer) -> Mapping[str, KnownCreature]:
        return creatures(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Creature]:
        return facts.all_creatures(viewer)


@dataclass(frozen=True)
class OfferedFoe:
    """What choosing a name fills its row with."""

    name: str
    hit_points: str
    kind: str
    alliance: str


def offered_foes(viewer: Viewer) -> list[OfferedFoe]:
    """The bestiary, then the others that were met lately."""
    offered = {
        key_of(each.name): OfferedFoe(
            each.name,
            str(each.hit_dice or each.hit_points),
            each.kind,
            each.alliance.id if each.alliance else "",
        )
        for each in creatures(viewer).values()
    }
    for foe in habits.recent_foes(viewer):
        alliance = places.known(viewer, foe.alliance.id if foe.alliance else None)
        # A list was those creatures' own, and says nothing of the next.
        each = "" if isinstance(foe.hit_points, tuple) else str(foe.hit_points)
        met = OfferedFoe(foe.name, each, foe.kind, alliance.id if alliance else "")
        offered.setdefault(key_of(foe.name), met)
    return list(offered.values())
