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

    def among(self, viewer: Viewer) -> Mapping[str, holdings.Holding]:
        return {key: holdings.holding(viewer, key) for key in selectors.suit_stacks(viewer)}


class KnownArtifactRef(ArtifactRef):
    noun = "identified artifact"

    def among(self, viewer: Viewer) -> Mapping[str, holdings.Holding]:
        return {key: held for key, held in super().among(viewer).items() if held.identified}


class ArmorRef(KnownArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return selectors.could_be_a_suit(stack)


class AtomicCellRef(KnownArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return stack.catalog == ATOMIC_CELL


class PelletRef(KnownArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return stack.catalog == PELLET


class ShieldRef(Ref[TrackedShield]):
    noun = "shield"

    def among(self, viewer: Viewer) -> Mapping[str, TrackedShield]:
        return selectors.shields(viewer)

    def offers(self, thing: TrackedShield) -> bool:
        return thing.state is not None

    def name(self, viewer: Viewer, thing: TrackedShield) -> str:
        return selectors.shield_name(viewer, thing.id)
