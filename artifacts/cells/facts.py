"""Where there is broadcast power, and which generators run where."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from artifacts.cells import traits
from artifacts.cells.rules import charging
from artifacts.cells.rules.plants import PLANTS, OutsidePower
from artifacts.facts import all_lots, all_stacks
from artifacts.models import Artifact, Gift, GiftState
from artifacts.rules.purses import PARTY
from campaign.core.facts import all_bases
from campaign.core.journal.subjects import Subject
from campaign.core.prepared import prepared
from campaign.core.viewer import Viewer, per_campaign
from campaign.models import EventState, Link

# By base, or for the party: whether the GM has said that it is in range.
BROADCAST = Subject("broadcast")
# By turn-in: the `base` that a gift was moved to, and the day `until` which it was renewed.
GIVEN_PLANT = Subject("given_plant")


@prepared
def _links(campaign: str) -> QuerySet[Link]:
    links = Link.objects.filter(campaign=campaign, subject__in=[BROADCAST.name, GIVEN_PLANT.name])
    return links.filter(event__state=EventState.POSTED).order_by("day", "number")


@per_campaign
def _states(viewer: Viewer) -> dict[tuple[str, str], Any]:
    return {(link.subject, link.key): link.state for link in _links(viewer.campaign.id)}


def said_to_be_in_range(viewer: Viewer, base: str | None) -> bool:
    return bool(_states(viewer).get((BROADCAST.name, base or PARTY)))


@dataclass(frozen=True)
class Plant:
    """A generator or a station that is set up at a base, or that a community was given."""

    stack: Artifact
    base: str | None  # none for a community that has no base
    until: int | None  # the first day without fuel
    gift: Gift | None = None

    @property
    def gives(self) -> OutsidePower:
        return PLANTS[self.stack.catalog].gives

    def runs_on(self, day: int) -> bool:
        stack = self.stack
        return stack.functional and stack.powered and (self.until is None or day < self.until)


@prepared
def _given_plants(campaign: str) -> QuerySet[Gift]:
    gifts = Gift.objects.filter(campaign=campaign, void=False, artifact__catalog__in=[*PLANTS])
    return gifts.exclude(state=GiftState.UNKNOWN)


def given_plant(viewer: Viewer, gift: Gift) -> Plant:
    """It stays where it stood, if that is the community's. Otherwise it goes to its first base."""
    lot = all_lots(viewer)[gift.artifact_id]
    own = [
        key
        for key, base in all_bases(viewer).items()
        if base.community_id == gift.community_id and not base.retired
    ]
    since = _states(viewer).get((GIVEN_PLANT.name, gift.id), {})
    base = next((key for key in (since.get("base"), traits.base_of(lot), *own) if key in own), None)
    until = traits.kept(lot).get("until") or PLANTS[lot.catalog].lasts_until(gift.day)
    return Plant(lot, base, since.get("until") or until, gift)


@prepared
def _left(campaign: str) -> QuerySet[Artifact]:
    held = Artifact.objects.filter(campaign=campaign, quantity__gt=0, deleted=False)
    return held.filter(traits__cells__has_key="base").only("traits")


def left_at_bases(viewer: Viewer) -> list[Artifact]:
    """The stacks that are kept at a base, and not carried."""
    if not (left := [lot.id for lot in _left(viewer.campaign.id) if traits.base_of(lot)]):
        return []  # which spares reading all the others
    stacks = all_stacks(viewer)
    return [stacks[key] for key in left if stacks.listed_as(key) == key]


@prepared
def _plant_lots(campaign: str) -> QuerySet[Artifact]:
    return Artifact.objects.filter(campaign=campaign, catalog__in=[*PLANTS], deleted=False)


@per_campaign
def all_plants(viewer: Viewer) -> list[Plant]:
    if not (lots := _plant_lots(viewer.campaign.id)):
        return []  # which spares most campaigns a query
    return [*_set_up(lots), *(given_plant(viewer, g) for g in _given_plants(viewer.campaign.id))]


def _set_up(lots: list[Artifact]) -> Iterator[Plant]:
    for lot in lots:
        if lot.quantity and lot.identified and (base := traits.base_of(lot)):
            yield Plant(lot, base, traits.fuelled_until(lot))


def _running(viewer: Viewer, base: str | None, gives: OutsidePower, day: int) -> list[Plant]:
    at_the_base = (plant for plant in all_plants(viewer) if plant.base == base) if base else ()
    return [plant for plant in at_the_base if plant.gives is gives and plant.runs_on(day)]


def in_range(viewer: Viewer, base: str | None) -> bool:
    """Of broadcast power: a base or, with None, the party."""
    stations = _running(viewer, base, OutsidePower.BROADCAST, viewer.campaign.day)
    return bool(stations) or said_to_be_in_range(viewer, base)


def charger_of(viewer: Viewer, stack: Artifact) -> charging.Charger:
    reached = stack.catalog == charging.ON_BROADCAST and in_range(viewer, traits.base_of(stack))
    return charging.charger_of(
        stack.catalog, functional=stack.functional, powered=stack.powered, in_range=reached
    )


def supply_of(viewer: Viewer, stack: Artifact) -> OutsidePower | None:
    """What powers it today, in place of its cells."""
    needs, base = traits.needs_of(stack), traits.base_of(stack)
    if not needs.sets:
        return None
    if needs.broadcast and in_range(viewer, base):
        return OutsidePower.BROADCAST
    generators = _running(viewer, base, OutsidePower.GENERATOR, viewer.campaign.day)
    return OutsidePower.GENERATOR if generators else None


def days_supplied(viewer: Viewer, stack: Artifact, start: int, days: int) -> int:
    """For how many of these days it needs no cells. A generator may run out on the way."""
    if supply_of(viewer, stack) is OutsidePower.BROADCAST:
        return days
    generators = _running(viewer, traits.base_of(stack), OutsidePower.GENERATOR, start)
    return max((min(days, (each.until or start + days) - start) for each in generators), default=0)
