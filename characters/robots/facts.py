"""Every design and every robot's body, whoever they belong to."""

from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer, per_campaign
from characters.models import Character
from characters.robots.models import Blueprint, Chassis
from characters.robots.rules.robot import Robot
from characters.rules.kinds import State


@per_campaign
def all_blueprints(viewer: Viewer) -> dict[str, Blueprint]:
    return {each.id: each for each in rows_of(Blueprint, viewer)}


@per_campaign
def all_chassis(viewer: Viewer) -> dict[str, Chassis]:
    """By character, with those whose building is void."""
    return {each.character_id: each for each in rows_of(Chassis, viewer)}


def built(viewer: Viewer) -> dict[str, Chassis]:
    return {key: each for key, each in all_chassis(viewer).items() if each.state}


def is_in_journal(viewer: Viewer, blueprint: str) -> bool:
    """Whether a design was ever accepted: a void event still refers to it."""
    return any(each.blueprint_id == blueprint for each in all_chassis(viewer).values())


def is_destroyed(character: Character, robot: Robot) -> bool:
    """A robot that fell in a combat, or met its fate, is as destroyed as one at 0 hit points."""
    return robot.destroyed or character.state == State.DEAD


def successor_of(viewer: Viewer, chassis: Chassis) -> str | None:
    heirs = (key for key, each in built(viewer).items() if each.predecessor_id == chassis.id)
    return next(heirs, None)
