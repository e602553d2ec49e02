"""What the change log says of stacks, the GM's own catalog entries, turn-ins, loans and purses."""

from operator import attrgetter
from typing import NamedTuple

from artifacts import facts
from artifacts.models import Artifact, Gift, Loan, OwnEntry, Purse
from artifacts.rules.purses import PARTY
from artifacts.selectors import catalog, gifts, holdings, loans, purses
from artifacts.selectors.holdings import Holding
from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer

_known_as = attrgetter("name", "identified")


class _Seen(NamedTuple):
    stack: Holding
    merged: bool


def _stack(viewer: Viewer, key: str) -> _Seen | None:
    if (stack := holdings.holdings(viewer).get(key)) is None:
        return None
    return _Seen(stack, [lot.id for lot in facts.all_stacks(viewer)[key].lots] != [key])


def _reads_differently(before: _Seen | None, after: _Seen | None) -> bool:
    """Stories name a stack, and lift their veils, as the reader knows it today."""
    if before is None or after is None:
        return True
    return _known_as(before.stack) != _known_as(after.stack)


def _gift(viewer: Viewer, key: str) -> object:
    gift = facts.one_row(viewer, Gift, key)
    return next(iter(gifts.known_of(viewer, [gift])), None) if gift else None


def _purse(viewer: Viewer, key: str) -> object:
    return purses.purse(viewer, None if key == PARTY else key)


watch(
    Watched("artifact", _stack, _reads_differently, attrgetter("merged"), whole_table=True),
    Artifact,
)
watch(Watched("catalog", lambda viewer, key: catalog.entries(viewer).get(key)), OwnEntry)
watch(Watched("gift", _gift), Gift)
watch(Watched("loan", loans.loan), Loan)
watch(Watched("purse", _purse), Purse, key="owner")
