"""The panels that show cells and shots on other apps' pages."""

from typing import Any

from django import template

from artifacts.cells import selectors
from artifacts.cells.rules.cells import KIND_NAMES
from artifacts.cells.selectors import supplies

register = template.Library()
register.filter("cell_name", lambda kind: KIND_NAMES[kind])


@register.simple_tag(takes_context=True)
def power_panel(context: Any, artifact: str) -> selectors.Panel:
    return selectors.panel(context["viewer"], artifact)


@register.simple_tag(takes_context=True)
def loadable(context: Any, holder: str) -> list[selectors.Loadable]:
    return selectors.loadable(context["viewer"], holder)


@register.simple_tag(takes_context=True)
def party_supply(context: Any) -> supplies.Site:
    return supplies.of_the_party(context["viewer"])


@register.simple_tag(takes_context=True)
def sites_of(context: Any, community: str) -> list[supplies.Site]:
    return supplies.of_community(context["viewer"], community)
