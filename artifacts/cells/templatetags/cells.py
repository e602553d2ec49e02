"""The panels that show cells and shots on other apps' pages."""

from typing import Any

from django import template

from artifacts.cells import selectors, traits
from artifacts.cells.rules.cells import KIND_NAMES
from artifacts.models import Artifact
from artifacts.selectors import holdings

register = template.Library()
register.filter("cell_name", lambda kind: KIND_NAMES[kind])


@register.simple_tag(takes_context=True)
def power_panel(context: Any, artifact: Artifact) -> dict[str, Any]:
    viewer = context["viewer"]
    return {
        "power": selectors.power_of(artifact),
        "may_use": selectors.may_use(viewer, artifact),
        "spares": selectors.spare_cells(viewer, artifact),
        "chargers": selectors.chargers(viewer, artifact),
    }


@register.simple_tag(takes_context=True)
def loadable(context: Any, holder: str) -> list[dict[str, Any]]:
    """What a character holds that has shots to count."""
    viewer = context["viewer"]
    return [
        {
            "stack": stack,
            "power": selectors.power_of(stack),
            "own": selectors.may_use(viewer, stack),
        }
        for each in holdings.held_by(viewer, holder)
        if (stack := each.known) and traits.needs_of(stack)
    ]
