"""A campaign's tables, what its party has, and the supplies that go with an artifact."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from artifacts.cells import traits as cells
from artifacts.cells.selectors import allowed, to_hand
from artifacts.facts import all_stacks, known_stacks
from artifacts.materiel import traits
from artifacts.materiel.models import OwnTable
from artifacts.materiel.rules import programmes, supplies
from artifacts.materiel.rules.caches import Cache, Options, roll_cache, roll_supplies
from artifacts.materiel.rules.finds import Target
from artifacts.materiel.rules.programmes import Programme
from artifacts.materiel.rules.rolling import Roller
from artifacts.materiel.rules.supplies import Ammunition, Fuel, Manual, Parts, Supply, Tank
from artifacts.materiel.rules.tables import TABLES, DieTable, read_rows
from artifacts.models import Artifact
from artifacts.selectors import holdings
from artifacts.selectors.holdings import Holding
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer, per_viewer

S = TypeVar("S", bound=Supply)

# What is installed in a character's brain.
PROGRAMMES = Subject("programmes")


@per_viewer
def tables(viewer: Viewer) -> dict[str, DieTable]:
    return {**TABLES} | {
        own.key: replace(TABLES[own.key], rows=tuple(read_rows(own.rows)))
        for own in rows_of(OwnTable, viewer)
    }


def party(viewer: Viewer) -> list[Target]:
    """One of each model that the party owns. A cache made for an unknown one would name it."""
    targets = [
        traits.target_of(stack)
        for stack in all_stacks(viewer).values()
        if stack.quantity and stack.identified and not stack.loan_id
        if not (traits.supply_of(stack) or cells.cell_of(stack))
    ]
    return list({target.model: target for target in targets}.values())


def cache(viewer: Viewer, roller: Roller, options: Options, found_with: Artifact | None) -> Cache:
    if found_with:
        return roll_supplies(roller, options, traits.target_of(found_with))
    return roll_cache(roller, options, party(viewer))


def installed_in(viewer: Viewer, character: str) -> list[str]:
    ever_found = map(traits.supply_of, all_stacks(viewer).values())
    if not any(isinstance(each, Programme) for each in ever_found):
        return []  # which spares most campaigns a query
    return list(last_state(PROGRAMMES.history(viewer, character), ()))


@dataclass(frozen=True)
class Stock(Generic[S]):
    holding: Holding
    supply: S
    usable: bool  # by this viewer


@dataclass(frozen=True)
class Materiel:
    """What the party has for one artifact, and what is in it."""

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
    usable = set(to_hand(viewer))
    return [
        Stock(holdings.holding_of(viewer, each), supply, each in usable)
        for each in known_stacks(viewer)
        if isinstance(supply := traits.supply_of(each), sort)
        if supply.fits(model)
    ]


def materiel_of(viewer: Viewer, artifact: Artifact) -> Materiel:
    model, installed = traits.model_of(artifact), traits.programmes_of(artifact)
    brains = programmes.brains_of_artifact(artifact.tags)
    mendable = not (traits.supply_of(artifact) or cells.cell_of(artifact))
    manuals = stock(viewer, Manual, model)
    parts = stock(viewer, Parts, model) if mendable else []
    helps = [*(each.supply for each in manuals), *(each.supply for each in parts)]
    return Materiel(
        tank=traits.tank_of(artifact),
        installed=installed,
        repair_bonus=supplies.repair_bonus(model, helps, mechanic=False),
        mechanics_repair_bonus=supplies.repair_bonus(model, helps, mechanic=True),
        manuals=manuals,
        parts=parts,
        ammunition=stock(viewer, Ammunition, model) if cells.needs_of(artifact).rounds else [],
        fuel=[
            each
            for each in stock(viewer, Fuel, model)
            if allowed(supplies.refuel, None, model, artifact.tags, each.supply)
        ],
        programmes=[
            each
            for each in stock(viewer, Programme)
            if allowed(programmes.install, each.supply, brains, installed)
        ],
    )
