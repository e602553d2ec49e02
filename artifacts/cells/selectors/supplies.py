"""What powers each base and the party, as far as a viewer knows."""

from dataclasses import dataclass

from artifacts.cells import facts, traits
from artifacts.cells.rules.plants import PLANTS, OutsidePower
from artifacts.facts import knows, may_see
from artifacts.models import Artifact
from artifacts.selectors import holdings
from artifacts.selectors.holdings import Holding
from campaign.core.selectors import places
from campaign.core.selectors.places import KnownBase
from campaign.core.viewer import Viewer, per_viewer
from characters.selectors import secrets


@dataclass(frozen=True)
class KnownPlant:
    artifact: str
    name: str
    turn_in: str | None  # for one that the community was given
    gives: OutsidePower
    running: bool
    until: int | None  # the first day without fuel
    takes_fuel: bool


@dataclass(frozen=True)
class Site:
    """A base, the party, or a community that has no base."""

    base: KnownBase | None
    said_to_be_in_range: bool
    plants: list[KnownPlant]
    things: list[Holding]  # that were left there, and that take power

    @property
    def broadcast(self) -> bool:
        return self.said_to_be_in_range or self._runs(OutsidePower.BROADCAST)

    @property
    def generated(self) -> bool:
        return self._runs(OutsidePower.GENERATOR)

    def _runs(self, gives: OutsidePower) -> bool:
        return any(plant.running and plant.gives is gives for plant in self.plants)


def _plants(viewer: Viewer, base: str | None, community: str) -> list[KnownPlant]:
    return [
        KnownPlant(
            artifact=plant.stack.id,
            name=holdings.label(viewer, plant.stack),
            turn_in=plant.gift.id if plant.gift else None,
            gives=plant.gives,
            running=plant.runs_on(viewer.campaign.day),
            until=plant.until,
            takes_fuel=bool(PLANTS[plant.stack.catalog].fuel),
        )
        for plant in facts.all_plants(viewer)
        if plant.base == base and knows(viewer, plant.stack) and may_see(viewer, plant.stack)
        if not plant.gift
        or (plant.gift.community_id == community and secrets.may_see(viewer, plant.gift.about))
    ]


@per_viewer
def _left_somewhere(viewer: Viewer) -> list[Artifact]:
    found = facts.left_at_bases(viewer)
    return [stack for stack in found if knows(viewer, stack) and may_see(viewer, stack)]


def _site(viewer: Viewer, base: KnownBase) -> Site:
    there = [each for each in _left_somewhere(viewer) if traits.base_of(each) == base.id]
    return Site(
        base=base,
        said_to_be_in_range=facts.said_to_be_in_range(viewer, base.id),
        plants=_plants(viewer, base.id, base.community.id),
        things=[holdings.holding_of(viewer, each) for each in there if traits.needs_of(each).sets],
    )


def of_the_party(viewer: Viewer) -> Site:
    return Site(None, facts.said_to_be_in_range(viewer, None), [], [])


def everywhere(viewer: Viewer) -> list[Site]:
    return [of_the_party(viewer), *(_site(viewer, base) for base in places.bases(viewer).values())]


def of_community(viewer: Viewer, community: str) -> list[Site]:
    """Its bases. With none, its gifts power the community as a whole."""
    bases = places.bases(viewer).values()
    own = [base for base in bases if base.community.id == community and not base.retired]
    sites = [_site(viewer, base) for base in own]
    if without_a_base := _plants(viewer, None, community):
        sites.append(Site(None, said_to_be_in_range=False, plants=without_a_base, things=[]))
    return sites
