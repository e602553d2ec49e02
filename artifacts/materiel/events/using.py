"""Using what was found: ammunition, fuel, spare parts and programmes."""

from dataclasses import asdict, replace
from typing import Any

from artifacts import stacks
from artifacts.cells import traits as cells
from artifacts.cells.events.handling import ItemHandling, KnownRef, must_be_ready
from artifacts.cells.events.using import LOADED, Reloading
from artifacts.facts import knows_use
from artifacts.materiel import facts, selectors, traits
from artifacts.materiel.rules import programmes, supplies
from artifacts.materiel.rules.programmes import Programme
from artifacts.materiel.rules.supplies import Ammunition, Fuel, Parts, Supply, Tank
from artifacts.materiel.selectors import S
from artifacts.models import Artifact
from campaign.core.inputs import Count, ask
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Invalid, Refusal
from characters.inputs import CharacterRef
from characters.models import Character
from characters.rules.kinds import Kind
from characters.selectors import secrets

REFUELLED = Phrase("materiel.refuelled", "{item:artifact} was refuelled")
TRAVELLED = Phrase("materiel.travelled", "{item:artifact} used fuel for {distance:number} {unit}")
IN_THE_TANK = Phrase("materiel.in_the_tank", "Fuel left: {left:number} {unit}")
PART_USED = Phrase("materiel.part_used", "A spare part gave +{bonus} to repair {item:artifact}")
INSTALLED = Phrase("materiel.installed", "{source:artifact} was installed in {item:artifact}")
LEARNT = Phrase("materiel.learnt", "{source:artifact} was installed in {character:character}")

FOR_THE_ARTIFACT = {"follows": "artifact"}


class SupplyRef(KnownRef):
    def __init__(self, *, sort: type[Supply] = Supply, **options: Any) -> None:
        self.sort = sort
        super().__init__(**options)

    def takes(self, stack: Artifact) -> bool:
        return isinstance(traits.supply_of(stack), self.sort)

    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return super().lists(viewer, stack) and knows_use(viewer, stack)

    def goes_with(self, viewer: Viewer, key: str, other: str) -> bool:
        return any(each.holding.id == key for each in selectors.fitting(viewer, self.sort, other))


class VehicleRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return "vehicle" in stack.tags or "spacecraft" in stack.tags


class BrainRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return bool(programmes.brains_of_artifact(stack.tags))


class Supplying(ItemHandling):
    def player_may(self, viewer: Viewer) -> bool:
        return super().player_may(viewer) and all(knows_use(viewer, each) for each in self.handled)


def _supply(stack: Artifact, sort: type[S], code: str) -> S:
    must_be_ready(stack)
    if not isinstance(supply := traits.supply_of(stack), sort):
        raise Refusal(code, f"That is no {sort.__name__.lower()} from a cache.")
    return supply


def _used(stack: Artifact, supply: Supply, count: int = 1) -> list[stacks.Move]:
    return [] if supply.endless else [stacks.spend(stack, count)]


@register
class LoadAmmunition(Supplying, Reloading):
    """Top a weapon up from a stack of ammunition."""

    kind = "ammunition_load"
    label = "Load ammunition"
    path = "ammunition-loads"

    ammunition: Artifact = ask(SupplyRef, sort=Ammunition, style=FOR_THE_ARTIFACT)

    def plan(self, scene: Scene) -> Outcome:
        weapon, source = self.artifact, self.ammunition
        ammunition = _supply(source, Ammunition, "wrong_ammunition")
        load, taken = supplies.load_ammunition(
            cells.load_of(weapon),
            cells.needs_of(weapon),
            traits.model_of(weapon),
            ammunition,
            source.quantity,
        )
        moves = [cells.reloaded(weapon, load), *_used(source, ammunition, taken)]
        return self.now_holding(LOADED(item=weapon.id, source=source.id), load, moves)


class Driving(Supplying):
    artifact: Artifact = ask(VehicleRef, label="Vehicle")

    def with_tank(self, summary: Step, tank: Tank, *others: stacks.Move) -> Outcome:
        filled = traits.with_kept(self.artifact, tank=asdict(tank))
        move = stacks.alter(self.artifact, 1, traits=filled, powered=tank.left > 0)
        left = IN_THE_TANK(left=tank.left, unit=tank.unit)
        return self.outcome(summary, [move, *others], [left], artifact=move.id, left=tank.left)


@register
class Refuel(Driving):
    """Fill a vehicle with one refill, or give a spacecraft one more month."""

    kind = "refuelling"
    label = "Refuel"
    path = "refuellings"

    fuel: Artifact = ask(SupplyRef, sort=Fuel, style=FOR_THE_ARTIFACT)

    def plan(self, scene: Scene) -> Outcome:
        vehicle, fuel = self.artifact, _supply(self.fuel, Fuel, "wrong_fuel")
        tank = supplies.refuel(
            traits.tank_of(vehicle), traits.model_of(vehicle), vehicle.tags, fuel
        )
        return self.with_tank(REFUELLED(item=vehicle.id), tank, *_used(self.fuel, fuel))


@register
class Journey(Driving):
    """Spend a vehicle's fuel."""

    kind = "journey"
    label = "Journey"
    path = "journeys"

    distance: int = ask(Count, min_value=1, hint="In km, or for a spacecraft in months.")

    def plan(self, scene: Scene) -> Outcome:
        tank = supplies.travel(traits.tank_of(self.artifact), self.distance)
        summary = TRAVELLED(item=self.artifact.id, distance=self.distance, unit=tank.unit)
        return self.with_tank(summary, tank)


@register
class UsePart(Supplying):
    """Spend a spare part on one repair roll. The GM says whether the repair worked."""

    kind = "part_use"
    label = "Use a spare part"
    path = "part-uses"

    artifact: Artifact = ask(KnownRef)
    parts: Artifact = ask(SupplyRef, sort=Parts, style=FOR_THE_ARTIFACT)

    def plan(self, scene: Scene) -> Outcome:
        parts, bonus = _supply(self.parts, Parts, "wrong_parts"), supplies.SPARE_PARTS_BONUS
        stacks.count(self.artifact)
        if not parts.fits(traits.model_of(self.artifact)):
            raise Refusal("wrong_parts", "Those parts are for another artifact.")
        summary = PART_USED(bonus=bonus, item=self.artifact.id)
        return self.outcome(summary, _used(self.parts, parts), bonus=bonus)


@register
class Install(ItemHandling):
    """Install a programme for good, in a character or an artifact. Only a repo is not used up."""

    kind = "installation"
    label = "Install a programme"
    path = "installations"

    programme: Artifact = ask(SupplyRef, sort=Programme)
    character: Character | None = ask(
        CharacterRef, default=None, label="In a character", style={"blank": "None"}
    )
    artifact: Artifact | None = ask(
        BrainRef, default=None, label="Or in an artifact", style={"blank": "None"}
    )

    def __post_init__(self) -> None:
        if (self.character is None) == (self.artifact is None):
            raise Invalid("character", "Choose either a character or an artifact.")

    def player_may(self, viewer: Viewer) -> bool:
        own = self.character is None or secrets.plays(viewer, self.character.id)
        return own and super().player_may(viewer)

    def plan(self, scene: Scene) -> Outcome:
        source = self.programme
        if not source.quantity and scene.others(self.kind).filter(input__programme=source.id):
            raise Refusal("already_installed", "It was installed, which used it up.")
        programme = _supply(source, Programme, "not_a_programme")
        used = _used(source, programme)
        if stack := self.artifact:
            known = traits.programmes_of(stack)
            new = programmes.install(programme, programmes.brains_of_artifact(stack.tags), known)
            move = stacks.alter(stack, 1, traits=traits.with_kept(stack, programmes=known + new))
            summary = INSTALLED(source=source.id, item=stack.id)
            return self.outcome(summary, [move, *used], artifact=move.id, installed=new)
        assert self.character
        who = self.character.id
        known = facts.installed_in(scene.viewer, who)
        brains = programmes.brains_of_character(Kind(self.character.kind))
        new = programmes.install(programme, brains, known)
        outcome = self.outcome(LEARNT(source=source.id, character=who), used, installed=new)
        states = [*outcome.states, facts.PROGRAMMES.becomes(who, known + new)]
        return replace(outcome, states=states, about=[About(who)])
