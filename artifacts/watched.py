"""What the change log says of stacks, the GM's own catalog entries, turn-ins, loans and purses."""

from artifacts import facts
from artifacts.models import Artifact, Gift, Loan, OwnEntry, Purse
from artifacts.rules.purses import PARTY
from artifacts.selectors import catalog, gifts, holdings, loans, purses
from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer


def _stack(viewer: Viewer, key: str) -> object:
    stack = facts.one_row(viewer, Artifact, key)
    return holdings.holding_of(viewer, stack) if stack and facts.may_see(viewer, stack) else None


def _gift(viewer: Viewer, key: str) -> object:
    gift = facts.one_row(viewer, Gift, key)
    return next(iter(gifts.known_of(viewer, [gift])), None) if gift else None


def _purse(viewer: Viewer, key: str) -> object:
    return purses.purse(viewer, None if key == PARTY else key)


watch(Watched("artifact", _stack), Artifact)
watch(Watched("catalog", lambda viewer, key: catalog.entries(viewer).get(key)), OwnEntry)
watch(Watched("gift", _gift), Gift)
watch(Watched("loan", loans.loan), Loan)
watch(Watched("purse", _purse), Purse, key="owner")
