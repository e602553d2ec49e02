"""Everyone's things on one page. At a big table, most holders get a line and a link."""

from collections import defaultdict
from dataclasses import dataclass

from artifacts import facts
from artifacts.selectors import purses
from artifacts.selectors.holdings import Holding, holding_of
from campaign.core.viewer import Viewer
from campaign.rules.points import Hundredths
from characters.selectors import party, secrets

MOST_LISTED = 40  # of the party's, and as many again of the characters'


@dataclass(frozen=True)
class Holder:
    id: str | None  # None is the party
    name: str
    purse: Hundredths | None
    items: list[Holding]
    unlisted: int  # further stacks


@dataclass(frozen=True)
class Inventory:
    shared: Holder
    listed: list[Holder]  # the viewer's own characters first
    others: list[Holder]


def inventory(viewer: Viewer, *, all_shared: bool = False) -> Inventory:
    held = defaultdict(list)
    for stack in facts.all_stacks(viewer).held():
        if facts.may_see(viewer, stack):
            held[stack.holder_id].append(stack)

    def holder(key: str | None, name: str, most: int) -> Holder:
        items = [holding_of(viewer, stack) for stack in held[key][:most]]
        return Holder(key, name, purses.purse(viewer, key), items, len(held[key]) - len(items))

    shared = holder(None, "The party", len(held[None]) if all_shared else MOST_LISTED)
    found, room, names = Inventory(shared, [], []), MOST_LISTED, party.names(viewer)
    for key in sorted(names, key=lambda key: not secrets.plays(viewer, key)):
        if held[key] or purses.purse(viewer, key):
            (found.listed if room > 0 else found.others).append(
                holder(key, names[key], max(room, 0))
            )
            room -= len(held[key]) or 1
    return found
