"""How suits and shields are referred to."""

from collections.abc import Mapping

from artifacts.facts import knows
from artifacts.inputs import ArtifactRef, EntryRef
from artifacts.models import Artifact
from artifacts.power import facts, selectors
from artifacts.power.models import TrackedShield
from artifacts.power.rules.armor import ATOMIC_CELL
from artifacts.power.rules.shields import PELLET
from artifacts.power.selectors import KnownShield
from artifacts.rules.catalog import CatalogEntry
from artifacts.selectors import holdings
from campaign.core.inputs import Ref
from campaign.core.viewer import Viewer


class SuitRef(ArtifactRef):
    noun = "suit of powered armor"

    def among(self, viewer: Viewer) -> Mapping[str, holdings.Holding]:
        return holdings.holdings(
            viewer, lambda stack: facts.suit_of(stack) and knows(viewer, stack)
        )


class KnownArtifactRef(ArtifactRef):
    noun = "identified artifact"

    def among(self, viewer: Viewer) -> Mapping[str, holdings.Holding]:
        return holdings.holdings(viewer, lambda stack: stack.identified)


class ArmorRef(KnownArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return facts.is_armor(stack)


class AtomicCellRef(KnownArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return stack.catalog == ATOMIC_CELL and stack.powered


class PelletRef(KnownArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return stack.catalog == PELLET


class ShieldRef(Ref[KnownShield]):
    noun = "shield"

    def among(self, viewer: Viewer) -> Mapping[str, KnownShield]:
        return selectors.ever_shields(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, TrackedShield]:
        return facts.all_shields(viewer)

    def offers(self, thing: KnownShield) -> bool:
        return thing.now is not None

    def is_theirs(self, viewer: Viewer, thing: KnownShield) -> bool:
        return thing.may_act

    def name(self, viewer: Viewer, thing: KnownShield) -> str:
        return thing.label


class WarMachineRef(EntryRef):
    """The catalog's key of something with screens."""

    noun = "war machine"

    def among(self, viewer: Viewer) -> Mapping[str, CatalogEntry]:
        return {key: entry for key, entry in super().among(viewer).items() if entry.screens}
