"""Designs and robots, which are known only to their player and the GM."""

from dataclasses import dataclass
from typing import Any

from campaign.core.selectors import table
from campaign.core.viewer import Viewer, per_viewer
from characters import facts
from characters.models import Character
from characters.robots.models import Blueprint, Chassis
from characters.robots.rules import damage, upkeep
from characters.robots.rules.appraisal import Appraisal
from characters.robots.rules.designs import Design
from characters.robots.rules.figures import Figures, describe
from characters.robots.rules.repairs import MOST_RIGS, Repair, repairs_needed
from characters.robots.rules.robot import Robot
from characters.robots.rules.spares import Boxes, Stock
from characters.rules.kinds import State
from characters.selectors import party, secrets


@dataclass(frozen=True)
class Draft:
    blueprint: Blueprint
    player: str | None
    appraisal: Appraisal
    accepted: bool

    @property
    def id(self) -> str:
        return self.blueprint.id

    def as_typed(self) -> dict[str, Any]:
        return {"name": self.blueprint.name, "player": self.player, "parts": self.blueprint.parts}


@dataclass(frozen=True)
class FunctionRow:
    key: str
    name: str
    gives: str
    down: bool


@dataclass(frozen=True)
class Fault:
    """Something to mend: a breakdown, or the lost hit points, which have no day."""

    repair: Repair
    day: int | None = None
    rigged: bool = False
    rigs_left: int = 0
    holds_until: int | None = None  # for the GM alone, to whom None means for good


@dataclass(frozen=True, kw_only=True)
class Sheet:
    character: Character
    name: str
    design: Design
    figures: Figures
    hit_points: int
    destroyed: bool
    functions: list[FunctionRow]
    faults: list[Fault]
    boxes: Boxes
    upkeep: Stock | None
    days_away: int
    next_upkeep: int
    unpaid: bool
    successor: str | None

    @property
    def id(self) -> str:
        return self.character.id

    @property
    def in_play(self) -> bool:
        return self.character.state == State.ACTIVE and not self.destroyed

    def orders(self) -> dict[str, Any]:
        return {"order": [each.key for each in self.functions], "upkeep": self.upkeep}


@per_viewer
def all_chassis(viewer: Viewer) -> dict[str, Chassis]:
    """The truth, by character: for plans, and never for a page."""
    return {each.character_id: each for each in Chassis.objects.filter(campaign=viewer.campaign)}


def built(viewer: Viewer) -> dict[str, Chassis]:
    return {key: each for key, each in all_chassis(viewer).items() if each.state}


def is_destroyed(character: Character, robot: Robot) -> bool:
    """A robot that fell in a combat, or met its fate, is as destroyed as one at 0 hit points."""
    return robot.destroyed or character.state == State.DEAD


def successor_of(viewer: Viewer, chassis: Chassis) -> str | None:
    heirs = (key for key, each in built(viewer).items() if each.predecessor_id == chassis.id)
    return next(heirs, None)


@per_viewer
def blueprints(viewer: Viewer) -> dict[str, Blueprint]:
    if viewer.hiding or viewer.seat is None:
        return {}
    found = Blueprint.objects.filter(campaign=viewer.campaign)
    return {each.id: each for each in (found if viewer.is_gm else found.filter(player=viewer.seat))}


def drafts(viewer: Viewer) -> dict[str, Draft]:
    rules = viewer.campaign.house_rules
    players = {key: seat.user.username for key, seat in table.seats(viewer).items()}
    accepted = {each.blueprint_id for each in built(viewer).values()}
    return {
        key: Draft(
            each, players.get(each.player_id or ""), Appraisal(each.design, rules), key in accepted
        )
        for key, each in blueprints(viewer).items()
    }


@per_viewer
def sheets(viewer: Viewer) -> dict[str, Sheet]:
    """By character."""
    characters = facts.all_characters(viewer)
    return {
        key: _sheet(viewer, characters[key], chassis)
        for key, chassis in built(viewer).items()
        if secrets.sees_private(viewer, key)
    }


def _sheet(viewer: Viewer, character: Character, chassis: Chassis) -> Sheet:
    robot, order, today = chassis.robot, chassis.order, viewer.campaign.day
    down = {each.key for each in damage.functions_down(robot, order)}
    return Sheet(
        character=character,
        name=party.names(viewer)[character.id],
        design=robot.design,
        figures=damage.figures_in_play(robot, order),
        hit_points=robot.hit_points,
        destroyed=is_destroyed(character, robot),
        functions=[
            FunctionRow(each.key, each.name, describe(each.fitting, robot.design), each.key in down)
            for each in damage.failing_order(robot.design, order)
        ],
        faults=[_fault(viewer, robot, each) for each in repairs_needed(robot, order).values()],
        boxes=robot.boxes,
        upkeep=chassis.pays_with,
        days_away=robot.days_away(today),
        next_upkeep=upkeep.next_upkeep(robot, today),
        unpaid=today > robot.paid_through,
        successor=successor_of(viewer, chassis),
    )


def _fault(viewer: Viewer, robot: Robot, repair: Repair) -> Fault:
    breakdown = robot.breakdown_of(repair.system)
    if breakdown is None:
        return Fault(repair)
    rigs_left = MOST_RIGS - robot.times_rigged.get(repair.system, 0)
    holds_until = breakdown.holds_until if viewer.sees_secrets else None
    return Fault(repair, breakdown.day, breakdown.rigged, rigs_left, holds_until)
