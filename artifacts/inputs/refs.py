"""References to artifacts, catalog entries, turn-ins and loans."""

from collections.abc import Mapping
from typing import Any

from artifacts.models import Artifact, Gift, GiftState, Loan
from artifacts.rules.catalog import CatalogEntry
from artifacts.selectors import catalog, gifts, holdings, loans
from campaign.core.inputs import Ref
from campaign.core.viewer import Viewer
from characters.selectors import party


class ArtifactRef(Ref[Artifact]):
    noun = "artifact"

    def among(self, viewer: Viewer) -> Mapping[str, Artifact]:
        return holdings.stacks(viewer)

    def offers(self, thing: Artifact) -> bool:
        return thing.quantity > 0

    def name(self, viewer: Viewer, thing: Artifact) -> str:
        held = holdings.holding(viewer, thing)
        return f"{holdings.times(viewer, held.quantity)}{held.label} ({held.holder_name})"


class GiftRef(Ref[Gift]):
    """The id of a turn-in's event."""

    noun = "turn-in"

    def among(self, viewer: Viewer) -> Mapping[str, Gift]:
        return gifts.gifts(viewer)

    def offers(self, thing: Gift) -> bool:
        return thing.state == GiftState.UNKNOWN and not thing.void

    def name(self, viewer: Viewer, thing: Gift) -> str:
        giver = party.name_of(viewer, thing.character_id)
        return f"{holdings.name_of(viewer, thing.artifact_id)} ({giver}, day {thing.day})"


class LoanRef(Ref[Loan]):
    """The id of a loan's event."""

    noun = "loan"

    def among(self, viewer: Viewer) -> Mapping[str, Loan]:
        return loans.loans(viewer)

    def offers(self, thing: Loan) -> bool:
        return thing.out

    def name(self, viewer: Viewer, thing: Loan) -> str:
        return f"{thing.name} ({party.name_of(viewer, thing.character_id)}, day {thing.day})"


class EntryRef(Ref[Any]):
    """A key of the catalog."""

    noun = "catalog entry"

    def among(self, viewer: Viewer) -> Mapping[str, CatalogEntry]:
        return catalog.entries(viewer)

    def name(self, viewer: Viewer, thing: CatalogEntry) -> str:
        return thing.name

    def to_representation(self, value: CatalogEntry) -> str:
        return value.key
