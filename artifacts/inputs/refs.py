"""References to artifacts, catalog entries, turn-ins and loans."""

from collections.abc import Mapping
from typing import Any

from artifacts import facts
from artifacts.models import Artifact, Gift, GiftState, Loan
from artifacts.rules.catalog import CatalogEntry
from artifacts.selectors import catalog, gifts, holdings, loans
from artifacts.selectors.choices import choices, in_words
from artifacts.selectors.gifts import KnownGift
from artifacts.selectors.holdings import Holding
from artifacts.selectors.loans import KnownLoan
from campaign.core.inputs import Ref
from campaign.core.viewer import Viewer
from characters.selectors import party


class ArtifactRef(Ref[Holding]):
    noun = "artifact"

    def among(self, viewer: Viewer) -> Mapping[str, Holding]:
        return holdings.holdings(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Artifact]:
        return facts.all_stacks(viewer)

    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        """Whether a form offers a stack that is held, if the viewer sees it."""
        return True

    def is_theirs(self, viewer: Viewer, thing: Holding) -> bool:
        return thing.may_handle

    def options(self, viewer: Viewer, chosen: list[str]) -> dict[str, str]:
        stacks, among = facts.all_stacks(viewer), self.among(viewer)
        anyones = viewer.is_gm or self.anyones
        listed = {
            stack.id: stack
            for stack in (stacks.held() if anyones else facts.handled_by(viewer))
            if self.lists(viewer, stack)
        }
        # One that is chosen is listed once, by the id that it was chosen by.
        listed |= {stacks.listed_as(key): stacks[key] for key in chosen if key in among}
        return choices(viewer, [stack for stack in listed.values() if stack.id in among])

    def name(self, viewer: Viewer, thing: Holding) -> str:
        return in_words(thing)


class GiftRef(Ref[KnownGift]):
    """The id of a turn-in's event."""

    noun = "turn-in"

    def among(self, viewer: Viewer) -> Mapping[str, KnownGift]:
        return gifts.gifts(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Gift]:
        return facts.all_gifts(viewer)

    def offers(self, thing: KnownGift) -> bool:
        return thing.state == GiftState.UNKNOWN and not thing.void

    def name(self, viewer: Viewer, thing: KnownGift) -> str:
        giver = party.name_of(viewer, thing.character)
        return f"{holdings.name_of(viewer, thing.artifact)} ({giver}, day {thing.day})"


class LoanRef(Ref[KnownLoan]):
    """The id of a loan's event."""

    noun = "loan"

    def among(self, viewer: Viewer) -> Mapping[str, KnownLoan]:
        return loans.loans(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Loan]:
        return facts.all_loans(viewer)

    def offers(self, thing: KnownLoan) -> bool:
        return thing.out

    def name(self, viewer: Viewer, thing: KnownLoan) -> str:
        return f"{thing.name} ({party.name_of(viewer, thing.character)}, day {thing.day})"


class EntryRef(Ref[Any]):
    """A key of the catalog."""

    noun = "catalog entry"

    def among(self, viewer: Viewer) -> Mapping[str, CatalogEntry]:
        return catalog.entries(viewer)

    def name(self, viewer: Viewer, thing: CatalogEntry) -> str:
        return thing.name

    def to_representation(self, value: CatalogEntry) -> str:
        return value.key
