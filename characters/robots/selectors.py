"""Designs and robots, which are known only to their player and the GM."""

from dataclasses import dataclass
from typing import Any

from campaign.core.selectors import Known, table
from campaign.core.viewer import Viewer, per_viewer
from characters.facts import all_characters
from characters.robots import facts
from characters.robots.models import Blueprint, Chassis
from characters.robots.rules import damage, upkeep
from characters.robots.rules.appraisal import Appraisal
from characters.robots.rules.designs import Design
from characters.robots.rules.figures import Figures, describe
from characters.robots.rules.repairs import MOST_RIGS, Repair, repairs_needed
from characters.robots.rules.robot import Robot
from characters.robots.rules.spares import Boxes, Stock
from characters.selectors import party, secrets
from characters.selectors.party import Profile


@dataclass(frozen=True)
class KnownDesign(Known):
    route = "robot-design"

    player: str | None
    appraisal: Appraisal
    accepted: bool
    deletable: bool

    def as_typed(self) -> dict[str, Any]:
        return {"name": self.name, "player": self.player, "parts": self.appraisal.design.as_json()}


@dataclass(frozen=True)
class FunctionRow:
    key: str
    name: str
    gives: str
    down: bool
    broken: bool


@dataclass(frozen=True)
class Fault:
    """Something to mend: a breakdown, or the lost hit points, which have no day."""

    repair: Repair
    day: int | None = None
    rigged: bool = False
    rigs_left: int = 0
    holds_until: int | None = None  # for the GM alone, to whom None means for good

    @property
    def can_be_rigged(self) -> bool:
        return self.rigs_left > 0 and not self.rigged


@dataclass(frozen=True, kw_only=True)
class Sheet(Known):
    """Its `id` is its character's."""

    route = "robot"

    character: Profile
    design: Design
    figures: Figures
    hit_points: int
    destroyed: bool
    functions: list[FunctionRow]
    faults: list[Fault]
    boxes: Boxes
    upkeep: Stock | None
    can_pay_with: list[Stock]
    days_away: int
    next_upkeep: int
    unpaid: bool
    successor: str | None

    @property
    def in_play(self) -> bool:
        return self.character.active and not self.destroyed

    def orders(self) -> dict[str, Any]:
        return {"order": [each.key for each in self.functions], "upkeep": self.upkeep}


@per_viewer
def designs(viewer: Viewer) -> dict[str, KnownDesign]:
    found = (design(viewer, key) for key in facts.all_blueprints(viewer))
    return {each.id: each for each in found if each}


def design(viewer: Viewer, key: str) -> KnownDesign | None:
    blueprint = facts.all_blueprints(viewer).get(key)
    if blueprint is None or not _may_see(viewer, blueprint):
        return None
    seat = table.seats(viewer).get(blueprint.player_id or "")
    return KnownDesign(
        id=key,
        campaign_id=blueprint.campaign_id,
        name=blueprint.name,
        player=seat.user.username if seat else None,
        appraisal=Appraisal(blueprint.design, viewer.campaign.house_rules),
        accepted=any(each.blueprint_id == key for each in facts.built(viewer).values()),
        deletable=not facts.is_in_journal(viewer, key),
    )


def awaiting_acceptance(viewer: Viewer) -> list[KnownDesign]:
    """The players' designs that are finished, and from which no robot is built."""
    open_ones = (each for each in designs(viewer).values() if each.player and not each.accepted)
    return [each for each in open_ones if not each.appraisal.problems]


def _may_see(viewer: Viewer, blueprint: Blueprint) -> bool:
    if viewer.is_gm or viewer.seat is None:
        return viewer.sees_secrets
    return blueprint.player_id == viewer.seat.id


@per_viewer
def sheets(viewer: Viewer) -> dict[str, Sheet]:
    return {key: each for key in facts.built(viewer) if (each := sheet(viewer, key))}


def sheet(viewer: Viewer, key: str) -> Sheet | None:
    chassis = facts.built(viewer).get(key)
    return _sheet(viewer, chassis) if chassis and secrets.sees_private(viewer, key) else None


def _sheet(viewer: Viewer, chassis: Chassis) -> Sheet:
    robot, order, today = chassis.robot, chassis.order, viewer.campaign.day
    character = party.profile(viewer, chassis.character_id)
    down = {each.key for each in damage.functions_down(robot, order)}
    return Sheet(
        id=character.id,
        campaign_id=character.campaign_id,
        name=character.name,
        character=character,
        design=robot.design,
        figures=damage.figures_in_play(robot, order),
        hit_points=robot.hit_points,
        destroyed=facts.is_destroyed(all_characters(viewer)[character.id], robot),
        functions=[
            FunctionRow(
                each.key,
                each.name,
                describe(each.fitting, robot.design),
                down=each.key in down,
                broken=damage.is_broken(robot, each),
            )
            for each in damage.failing_order(robot.design, order)
        ],
        faults=[_fault(viewer, robot, each) for each in repairs_needed(robot, order).values()],
        boxes=robot.boxes,
        upkeep=chassis.pays_with,
        can_pay_with=upkeep.can_pay_with(robot),
        days_away=robot.days_away(today),
        next_upkeep=upkeep.next_upkeep(robot, today),
        unpaid=today > robot.paid_through,
        successor=facts.successor_of(viewer, chassis),
    )


def _fault(viewer: Viewer, robot: Robot, repair: Repair) -> Fault:
    breakdown = robot.breakdown_of(repair.system)
    if breakdown is None:
        return Fault(repair)
    rigs_left = MOST_RIGS - robot.times_rigged.get(repair.system, 0)
    holds_until = breakdown.holds_until if viewer.sees_secrets else None
    return Fault(repair, breakdown.day, breakdown.rigged, rigs_left, holds_until)
