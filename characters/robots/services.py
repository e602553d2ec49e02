"""The writes that are not events: drafting designs, and a player's standing orders."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied

from campaign.core.locking import locked
from campaign.core.selectors import one
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Refusal
from characters.robots import selectors
from characters.robots.inputs import RobotDesignFields
from characters.robots.models import Blueprint
from characters.robots.rules import damage
from characters.robots.rules.spares import Stock

MOST_DESIGNS = 50  # for each player


def save_design(
    viewer: Viewer, typed: RobotDesignFields, blueprint: Blueprint | None = None
) -> Blueprint:
    """An unfinished design is kept like any other."""
    if not viewer.is_gm and typed.player not in (None, viewer.seat):
        raise PermissionDenied("Only a GM may give a design to someone else.")
    with locked(viewer):
        mine = selectors.blueprints(viewer)
        if not (blueprint or viewer.is_gm) and len(mine) >= MOST_DESIGNS:
            raise Refusal("too_many_designs", f"You have {MOST_DESIGNS} designs. Delete one first.")
        saved = one(mine, blueprint.id) if blueprint else Blueprint(campaign=viewer.campaign)
        saved.name, saved.parts = typed.name, typed.design().as_json()
        saved.player = typed.player if viewer.is_gm else viewer.seat
        saved.save()
    return saved


def delete_design(viewer: Viewer, key: str) -> None:
    with locked(viewer):
        blueprint = one(selectors.blueprints(viewer), key)
        if any(each.blueprint_id == key for each in selectors.all_chassis(viewer).values()):
            raise Refusal("in_use", f"{blueprint} was accepted, and the journal refers to it.")
        blueprint.delete()


def give_orders(viewer: Viewer, key: str, *, order: Sequence[str], upkeep: Stock | None) -> None:
    """Whoever may see a robot's sheet may do this: its player, and the GM."""
    with locked(viewer):
        one(selectors.sheets(viewer), key)
        chassis = selectors.built(viewer)[key]
        damage.check_order(chassis.robot.design, order)
        damage.check_reorder(chassis.robot, chassis.order, order)
        chassis.order, chassis.upkeep = list(order), upkeep or ""
        chassis.save(update_fields=["order", "upkeep"])
