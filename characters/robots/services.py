"""The writes that are not events: drafting designs, and a player's standing orders."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import PermissionDenied

from campaign.core.locking import locked
from campaign.core.selectors import one
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Refusal
from characters.models import Character
from characters.robots import facts, selectors
from characters.robots.inputs import RobotDesignFields
from characters.robots.models import Blueprint
from characters.robots.rules import damage
from characters.robots.rules.spares import Stock

MOST_DESIGNS = 50  # for each player


def save_design(viewer: Viewer, typed: RobotDesignFields, key: str | None = None) -> Blueprint:
    """An unfinished design is kept like any other."""
    if not viewer.is_gm and typed.player not in (None, viewer.seat):
        raise PermissionDenied("Only a GM may give a design to someone else.")
    with locked(viewer):
        if not (key or viewer.is_gm) and len(selectors.designs(viewer)) >= MOST_DESIGNS:
            raise Refusal("too_many_designs", f"You have {MOST_DESIGNS} designs. Delete one first.")
        saved = _blueprint(viewer, key) if key else Blueprint(campaign=viewer.campaign)
        saved.name, saved.parts = typed.name, typed.design().as_json()
        saved.player = typed.player if viewer.is_gm else viewer.seat
        saved.save()
    return saved


def delete_design(viewer: Viewer, key: str) -> None:
    with locked(viewer):
        blueprint = _blueprint(viewer, key)
        if facts.is_in_journal(viewer, key):
            raise Refusal("in_use", f"{blueprint} was accepted, and the journal refers to it.")
        blueprint.delete()


def _blueprint(viewer: Viewer, key: str) -> Blueprint:
    return facts.all_blueprints(viewer)[one(selectors.designs(viewer), key).id]


def hand_over_design(viewer: Viewer, character: Character, **_: Any) -> None:
    """A design that has no player, as after a campaign has moved, goes with its robot."""
    if chassis := facts.built(viewer).get(character.id):
        blueprint = facts.all_blueprints(viewer)[chassis.blueprint_id]
        if blueprint.player_id is None:
            blueprint.player_id = character.player_id
            blueprint.save(update_fields=["player"])


def give_orders(viewer: Viewer, key: str, *, order: Sequence[str], upkeep: Stock | None) -> None:
    """Whoever may see a robot's sheet may do this: its player, and the GM."""
    with locked(viewer):
        one(selectors.sheets(viewer), key)
        chassis = facts.built(viewer)[key]
        damage.check_order(chassis.robot.design, order)
        damage.check_reorder(chassis.robot, chassis.order, order)
        chassis.order, chassis.upkeep = list(order), upkeep or ""
        chassis.save(update_fields=["order", "upkeep"])


def lose_sooner(viewer: Viewer, key: str, function: str) -> None:
    with locked(viewer):
        sheet = one(selectors.sheets(viewer), key)
        order = damage.fail_sooner(sheet.design, sheet.orders()["order"], function)
        give_orders(viewer, key, order=order, upkeep=sheet.upkeep)
