"""Lost hit points, and the functions that go down with them."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.rules.phrases import listed
from campaign.rules.refusals import Invalid, Refusal
from characters.robots.rules.designs import Design, Function
from characters.robots.rules.figures import Figures, figures_of
from characters.robots.rules.parts import Group
from characters.robots.rules.robot import Robot

# Until its player says otherwise, a robot keeps longest what it can least do without.
_USUAL_ORDER = (Group.DEVICE, Group.WEAPON, Group.SENSE, Group.ARMOR, Group.PROPULSION, Group.LOGIC)
_BREAKS_AS = {Group.PROPULSION: "movement", Group.LOGIC: "logic"}


def take_damage(robot: Robot, hit_points: int) -> Robot:
    return replace(robot, hit_points=max(robot.hit_points - hit_points, 0))


def failing_order(design: Design, chosen: Sequence[str] = ()) -> list[Function]:
    """From first lost to last: what the player chose, then any function that they left out."""
    functions = design.functions()
    first = [functions.pop(key) for key in chosen if key in functions]
    return first + sorted(functions.values(), key=lambda each: _USUAL_ORDER.index(each.group))


def functions_down(robot: Robot, chosen: Sequence[str] = ()) -> list[Function]:
    order = failing_order(robot.design, chosen)
    quarters_lost = 4 * (robot.full_hit_points - robot.hit_points) // robot.full_hit_points
    return order[: len(order) * quarters_lost // 4]


def check_order(design: Design, order: Sequence[str]) -> None:
    functions = list(design.functions())
    if sorted(order) != sorted(functions):
        raise Invalid("order", f"List each function once: {listed(functions)}.")


def fail_sooner(design: Design, chosen: Sequence[str], key: str) -> list[str]:
    """The order with one function a place earlier."""
    order = [each.key for each in failing_order(design, chosen)]
    if key in order[1:]:
        place = order.index(key)
        order.insert(place - 1, order.pop(place))
    return order


def check_reorder(robot: Robot, old: Sequence[str], new: Sequence[str]) -> None:
    """A new order is no way to bring back a function that is down."""
    still_down = {each.key for each in functions_down(robot, new)}
    if back := [each.name for each in functions_down(robot, old) if each.key not in still_down]:
        raise Refusal(
            "function_down",
            f"What is down stays first in the order until repaired: {listed(back)}.",
        )


def is_broken(robot: Robot, function: Function) -> bool:
    """Whether a breakdown of it, or of its power, has stopped it and is not jerry-rigged."""
    where = _BREAKS_AS.get(function.group, function.key)
    return any(each.where == where and not each.rigged for each in robot.breakdowns)


def figures_in_play(robot: Robot, chosen: Sequence[str] = ()) -> Figures:
    """The design's figures, less what a damaged logic system costs."""
    figures = figures_of(robot.design)
    down = any(each.group is Group.LOGIC for each in functions_down(robot, chosen))
    broken = any(each.where == "logic" and not each.rigged for each in robot.breakdowns)
    if down or broken:
        return replace(figures, **robot.design.fitted(Group.LOGIC)[0].part.when_damaged)
    return figures
