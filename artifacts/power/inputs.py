"""How suits and shields are referred to."""

from collections.abc import Mapping

from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from artifacts.power import selectors
from artifacts.power.models import TrackedShield
from artifacts.power.rules.armor import ATOMIC_CELL
from artifacts.power.rules.shields import PELLET
from artifacts.selectors import holdings
from campaign.core.inputs import Ref
from campaign.core.viewer import Viewer


class SuitRef(ArtifactRef):
    noun = "suit of powered armor"

    def among(self, viewer: Viewer) -> Mapping[str, Artifact]:
        return selectors.suit_stacks(viewer)


class KnownArtifactRef(ArtifactRef):
    noun = "identified artifact"

    def among(self, viewer: Viewer) -> Mapping[str, Artifact]:
        return {key: stack for key, stack in holdings.stacks(viewer).items() if stack.identified}


class ArmorRef(KnownArtifactRef):
    def offers(self, thing: Artifact) -> bool:
        return super().offers(thing) and selectors.could_be_a_suit(thing)


class AtomicCellRef(KnownArtifactRef):
    def offers(self, thing: Artifact) -> bool:
        return super().offers(thing) and thing.catalog == ATOMIC_CELL


class PelletRef(KnownArtifactRef):
    def offers(self, thing: Artifact) -> bool:
        return super().offers(thing) and thing.catalog == PELLET


class ShieldRef(Ref[TrackedShield]):
    noun = "shield"

    def among(self, viewer: Viewer) -> Mapping[str, TrackedShield]:
        return selectors.shields(viewer)

    def offers(self, thing: TrackedShield) -> bool:
        return thing.state is not None

    def name(self, viewer: Viewer, thing: TrackedShield) -> str:
        return selectors.shield_name(viewer, thing.id)
