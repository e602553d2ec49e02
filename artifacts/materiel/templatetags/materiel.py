"""What the panels on other apps' pages show."""

from typing import Any

from django import template

from artifacts.materiel import selectors

register = template.Library()


@register.simple_tag(takes_context=True)
def materiel_of(context: Any, artifact: str) -> selectors.Materiel:
    return selectors.materiel_of(context["viewer"], artifact)


@register.simple_tag(takes_context=True)
def installed_in(context: Any, character: str) -> list[str]:
    return selectors.installed_in(context["viewer"], character)
