"""What robots put on other apps' pages."""

from typing import Any

from django import template

from characters.robots import selectors
from characters.robots.rules import tables

register = template.Library()


@register.simple_tag(takes_context=True)
def robot_sheet(context: Any, character: str) -> selectors.Sheet | None:
    return selectors.sheet(context["viewer"], character)


@register.simple_tag
def robot_tables() -> dict[str, Any]:
    """Each row of each table, with the numbers that it covers."""
    named: dict[str, Any] = {
        "breakdowns": tables.BREAKDOWNS,
        "repairs": tables.REPAIRS,
        "rigs": tables.RIGS,
    }
    return {name: tables.spans(table) for name, table in named.items()}
