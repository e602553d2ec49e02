"""Broadcast power, leaving things at a base, and keeping generators going."""

from typing import Any

from artifacts import stacks
from artifacts.cells import facts, traits
from artifacts.cells.events.handling import ItemHandling, KnownRef, must_be_ready
from artifacts.cells.rules import plants
from artifacts.cells.rules.plants import PLANTS, SOLAR, SOLAR_HOURS, PlantKind
from artifacts.events.turn_ins import GIFT
from artifacts.inputs import GiftRef
from artifacts.models import Artifact, Gift
from artifacts.rules.purses import PARTY
from campaign.core.facts import all_communities
from campaign.core.inputs import Count, Flag, ask
from campaign.core.inputs.refs import BaseRef
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.models import Base
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal

BASE_IN = Phrase("broadcast.base_in", "{base:base} is in range of broadcast power")
BASE_OUT = Phrase("broadcast.base_out", "{base:base} is out of range of broadcast power")
PARTY_IN = Phrase("broadcast.party_in", "The party came into range of broadcast power")
PARTY_OUT = Phrase("broadcast.party_out", "The party left the range of broadcast power")
LEFT_AT = Phrase("plant.left_at", "Left at {base:base}: {count:times}{item:artifact}")
PICKED_UP = Phrase("plant.picked_up", "Carried again: {count:times}{item:artifact}")
RENEWED = Phrase("plant.renewed", "{item:artifact} has fuel until day {until:number}")
SUNNED = Phrase("plant.sunned", "{item:artifact} gives power again, after {hours} hours of sun")
MOVED = Phrase("plant.moved", "{item:artifact} now stands at {base:base}")


@register
class BroadcastRange(Command):
    """Say that a base, or the party for now, is in range of broadcast power or out of it."""

    kind = "broadcast_range"
    label = "Broadcast power"
    path = "broadcast-ranges"
    previews_in_public = True

    base: Base | None = ask(BaseRef, default=None, label="For", style={"blank": "The party"})
    in_range: bool = ask(Flag, default=True)

    def plan(self, scene: Scene) -> Outcome:
        key = self.base.id if self.base else None
        if facts.said_to_be_in_range(scene.viewer, key) == self.in_range:
            raise Refusal("already_so", "That has been said already.")
        if self.base:
            summary = (BASE_IN if self.in_range else BASE_OUT)(base=key)
        else:
            summary = PARTY_IN() if self.in_range else PARTY_OUT()
        hidden = self.base and all_communities(scene.viewer)[self.base.community_id].hidden
        return Outcome(
            summary=summary,
            states=[facts.BROADCAST.becomes(key or PARTY, self.in_range)],
            audience=Audience.GM if hidden else Audience.EVERYONE,
        )


@register
class Placement(ItemHandling):
    """Leave things at a base, where its power runs them, or set a generator up there."""

    kind = "placement"
    label = "Leave at a base"
    path = "placements"
    previews_in_public = True

    artifact: Artifact = ask(KnownRef)
    base: Base | None = ask(BaseRef, default=None, label="At", style={"blank": "None: carry it"})
    quantity: int | None = ask(Count, default=None, min_value=1, style={"placeholder": "All"})

    def plan(self, scene: Scene) -> Outcome:
        stack, base = self.artifact, self.base.id if self.base else None
        if traits.base_of(stack) == base:
            raise Invalid("base", "It is there already." if base else "Choose where it is left.")
        kept: dict[str, Any] = {"base": base}
        if stack.catalog in PLANTS and stack.powered:
            kept["until"] = traits.fuelled_until(stack) or PLANTS[stack.catalog].lasts_until(
                scene.day
            )
        move = stacks.alter(stack, self.quantity, traits=traits.with_kept(stack, **kept))
        items = {"count": move.quantity, "item": stack.id}
        summary = LEFT_AT(base=base, **items) if base else PICKED_UP(**items)
        return self.outcome(summary, [move], artifact=move.id)


class GeneratorRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        return stack.catalog == SOLAR or bool(PLANTS.get(stack.catalog, PlantKind()).fuel)


class FuelRef(KnownRef):
    def takes(self, stack: Artifact) -> bool:
        cell = traits.cell_of(stack)
        return bool(cell and stack.powered and cell.kind in {each.fuel for each in PLANTS.values()})


def _burn(generator: Artifact, fuel: Artifact | None) -> list[stacks.Move]:
    kind = PLANTS.get(generator.catalog, PlantKind())
    if not kind.fuel:
        raise Refusal("wrong_cell", "It takes no fuel.")
    if fuel:
        must_be_ready(fuel)
    cell, held = (traits.cell_of(fuel), fuel.quantity) if fuel else (None, 0)
    taken = plants.fuel_taken(kind, cell, held)
    return [stacks.spend(fuel, taken)] if fuel and taken else []


@register
class Renewal(ItemHandling):
    """Give an MCII generator an F-pack, a reactor 100 F-cells, or a solar one two hours of sun."""

    kind = "generator_renewal"
    label = "Renew a generator"
    path = "generator-renewals"
    previews_in_public = True

    artifact: Artifact = ask(GeneratorRef, label="Generator")
    fuel: Artifact | None = ask(FuelRef, default=None, style={"blank": "None: sunlight"})

    def plan(self, scene: Scene) -> Outcome:
        stack = self.artifact
        if stack.catalog == SOLAR and not self.fuel:
            if stack.powered:
                raise Refusal("already_full", "It is not drained.")
            move = stacks.alter(stack, 1, powered=True)
            summary = SUNNED(item=stack.id, hours=SOLAR_HOURS)
            return self.outcome(summary, [move], artifact=move.id, hours=SOLAR_HOURS)
        burnt = _burn(stack, self.fuel)
        until = PLANTS[stack.catalog].lasts_until(scene.day)
        if stack.powered and traits.fuelled_until(stack) in (None, until):
            raise Refusal("already_full", "It has all the fuel that it can take.")
        move = stacks.alter(stack, 1, powered=True, traits=traits.with_kept(stack, until=until))
        summary = RENEWED(item=stack.id, until=until)
        return self.outcome(summary, [move, *burnt], artifact=move.id, until=until)


class GivenPlantRef(GiftRef):
    def options(self, viewer: Viewer, chosen: list[str]) -> dict[str, str]:
        plants = facts.all_plants(viewer)
        keys = {*chosen, *(each.gift.id for each in plants if each.gift and each.stack.identified)}
        among = self.among(viewer)
        return {key: self.name(viewer, gift) for key, gift in among.items() if key in keys}


@register
class GiftUpkeep(Command):
    """Move a generator or station that a community was given to another base, or give it fuel."""

    kind = "gift_upkeep"
    label = "Move or renew a gift"
    path = "gift-upkeeps"

    turn_in: Gift = ask(GivenPlantRef, label="Gift")
    base: Base | None = ask(BaseRef, default=None, label="At", style={"blank": "Where it is"})
    fuel: Artifact | None = ask(FuelRef, default=None, style={"blank": "None"})

    def __post_init__(self) -> None:
        if not (self.base or self.fuel):
            raise Invalid("base", "Choose a base to move it to, or fuel to renew it with.")

    def plan(self, scene: Scene) -> Outcome:
        gift = self.turn_in
        plant = next((each for each in facts.all_plants(scene.viewer) if each.gift == gift), None)
        if plant is None:
            raise Refusal(
                "not_a_plant", "That is no generator or station that its owners understand."
            )
        if self.base and self.base.community_id != gift.community_id:
            raise Invalid("base", "It stays with the community that was given it.")
        item, base, until = plant.stack.id, self.base.id if self.base else plant.base, plant.until
        told, burnt = [MOVED(item=item, base=base)] if self.base else [], []
        if self.fuel:
            burnt = _burn(plant.stack, self.fuel)
            until = PLANTS[plant.stack.catalog].lasts_until(scene.day)
            told.append(RENEWED(item=item, until=until))
        return Outcome(
            summary=told[0],
            details=told[1:],
            states=[
                facts.GIVEN_PLANT.becomes(gift.id, {"base": base, "until": until}),
                GIFT.becomes(gift.id, {"is": gift.state}),  # so that it depends on the turn-in
                *(state for move in burnt for state in move.states),
            ],
            about=[gift.about],
            audience=Audience.MENTIONED if plant.stack.identified else Audience.GM,
        )
