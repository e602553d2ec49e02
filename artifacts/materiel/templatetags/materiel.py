"""What the panels on other apps' pages show."""

from typing import Any

from django import template

from artifacts.cells.selectors import may_use
from artifacts.materiel import selectors, traits
from artifacts.materiel.rules.programmes import Programme
from artifacts.selectors.holdings import known_stack

register = template.Library()


@register.simple_tag(takes_context=True)
def materiel_panel(context: Any, key: str) -> dict[str, Any]:
    viewer = context["viewer"]
    artifact = known_stack(viewer, key)
    supply = traits.supply_of(artifact)
    return {
        "materiel": selectors.materiel_of(viewer, artifact),
        "may_use": may_use(viewer, artifact),
        "supply": supply,
        "is_programme": isinstance(supply, Programme),
    }


@register.simple_tag(takes_context=True)
def installed_in(context: Any, character: str) -> list[str]:
    return selectors.installed_in(context["viewer"], character)
