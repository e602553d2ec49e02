"""A campaign's tables, what its party has, and the supplies that go with an artifact."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from artifacts.cells import traits as cells
from artifacts.cells.selectors import allowed, may_use
from artifacts.facts import all_lots, all_stacks, knows, knows_use, may_see
from artifacts.materiel import facts, traits
from artifacts.materiel.models import OwnTable
from artifacts.materiel.rules import programmes, supplies
from artifacts.materiel.rules.caches import Cache, Options
from artifacts.materiel.rules.programmes import Programme
from artifacts.materiel.rules.rolling import Roller
from artifacts.materiel.rules.supplies import Ammunition, Fuel, Manual, Parts, Supply, Tank
from artifacts.materiel.rules.tables import TABLES, DieTable, read_rows
from artifacts.models import Artifact
from artifacts.selectors import holdings
from artifacts.selectors.holdings import Holding
from campaign.core.journal import facts as journal
from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer, per_campaign, per_viewer
from campaign.models import EventState
from characters.selectors import party

CACHE = "cache"  # the kind of event that keeps one

S = TypeVar("S", bound=Supply)


@per_campaign
def tables(viewer: Viewer) -> dict[str, DieTable]:
    return {**TABLES} | {
        own.key: replace(TABLES[own.key], rows=tuple(read_rows(own.rows)))
        for own in rows_of(OwnTable, viewer)
    }


def cache(viewer: Viewer, roller: Roller, options: Options, found_with: str | None) -> Cache:
    """Supplies say what they are for, so they are rolled only for what the viewer knows."""
    viewer.must_be_gm()
    beside = holdings.known_stack(viewer, found_with) if found_with else None
    return facts.cache(viewer, roller, options, beside)


@dataclass(frozen=True)
class ToKeep:
    finds: list[tuple[int, str]]
    kept: list[str]  # the events that have kept a cache of this seed already

    @property
    def shown(self) -> object:
        return [self.finds, len(self.kept)]


def to_keep(viewer: Viewer, cache: Cache, seed: str) -> ToKeep:
    kept = journal.events(viewer, kind=CACHE).filter(state=EventState.POSTED, input__seed=seed)
    finds = [(find.quantity, find.name) for find in cache.finds]
    return ToKeep(finds, list(kept.order_by("number").values_list("id", flat=True)))


def installed_in(viewer: Viewer, character: str) -> list[str]:
    return facts.installed_in(viewer, party.profile(viewer, character).id)


@dataclass(frozen=True)
class Stock(Generic[S]):
    holding: Holding
    supply: S
    usable: bool  # by this viewer, and now

    def usable_if(self, needed: bool) -> "Stock[S]":
        return replace(self, usable=self.usable and needed)


@dataclass(frozen=True)
class Materiel:
    """What the party has for one artifact, and what is in it."""

    may_use: bool
    is_supply: bool
    is_endless: bool
    is_programme: bool
    tank: Tank | None
    installed: list[str]
    repair_bonus: int
    mechanics_repair_bonus: int
    manuals: list[Stock[Manual]]
    parts: list[Stock[Parts]]
    ammunition: list[Stock[Ammunition]]
    fuel: list[Stock[Fuel]]
    programmes: list[Stock[Programme]]


def stock(viewer: Viewer, sort: type[S], model: str = "") -> list[Stock[S]]:
    """The supplies of one sort that the viewer knows of, and that fit this model."""
    return [
        Stock(
            holdings.holding_of(viewer, each),
            supply,
            each.identified and each.functional and may_use(viewer, each),
        )
        for each, supply in _known_supplies(viewer)
        if isinstance(supply, sort) and supply.fits(model) and knows_use(viewer, each)
    ]


@per_viewer
def _known_supplies(viewer: Viewer) -> list[tuple[Artifact, Supply | None]]:
    holders = {lot.holder_id for lot in all_lots(viewer).values() if traits.supply_of(lot)}
    return [
        (each, traits.supply_of(each))
        for each in all_stacks(viewer).held_by(*holders)
        if knows(viewer, each) and may_see(viewer, each)
    ]


def fitting(viewer: Viewer, sort: type[S], key: str) -> list[Stock[S]]:
    if not ((held := holdings.holdings(viewer).get(key)) and held.known):
        return []
    return stock(viewer, sort, traits.model_of(holdings.known_stack(viewer, key)))


def materiel_of(viewer: Viewer, key: str) -> Materiel:
    artifact = holdings.known_stack(viewer, key)
    load, needs, tank = cells.load_of(artifact), cells.needs_of(artifact), traits.tank_of(artifact)
    model, installed = traits.model_of(artifact), traits.programmes_of(artifact)
    brains = programmes.brains_of_artifact(artifact.tags)
    itself = traits.supply_of(artifact)
    mendable = not (itself or cells.cell_of(artifact))
    manuals = stock(viewer, Manual, model)
    parts = stock(viewer, Parts, model) if mendable else []
    helps = [*(each.supply for each in manuals), *(each.supply for each in parts)]
    return Materiel(
        may_use=may_use(viewer, artifact),
        is_supply=itself is not None,
        is_endless=itself is not None and itself.endless,
        is_programme=isinstance(itself, Programme),
        tank=tank,
        installed=installed,
        repair_bonus=supplies.repair_bonus(model, helps, mechanic=False),
        mechanics_repair_bonus=supplies.repair_bonus(model, helps, mechanic=True),
        manuals=manuals,
        parts=parts,
        ammunition=[
            each.usable_if(allowed(supplies.load_ammunition, load, needs, model, each.supply, 1))
            for each in stock(viewer, Ammunition, model)
            if needs.rounds
        ],
        fuel=[
            each.usable_if(allowed(supplies.refuel, tank, model, artifact.tags, each.supply))
            for each in stock(viewer, Fuel, model)
            if allowed(supplies.refuel, None, model, artifact.tags, each.supply)
        ],
        programmes=[
            each
            for each in stock(viewer, Programme)
            if allowed(programmes.install, each.supply, brains, installed)
        ],
    )
