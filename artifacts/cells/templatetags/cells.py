"""The panels that show cells and shots on other apps' pages."""

from typing import Any

from django import template

from artifacts.cells import selectors
from artifacts.cells.rules.cells import KIND_NAMES

register = template.Library()
register.filter("cell_name", lambda kind: KIND_NAMES[kind])


@register.simple_tag(takes_context=True)
def power_panel(context: Any, artifact: str) -> selectors.Panel:
    return selectors.panel(context["viewer"], artifact)


@register.simple_tag(takes_context=True)
def loadable(context: Any, holder: str) -> list[selectors.Loadable]:
    return selectors.loadable(context["viewer"], holder)
