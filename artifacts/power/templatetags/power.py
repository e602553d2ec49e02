"""What powered armor puts on other apps' pages."""

from typing import Any

from django import template

from artifacts.power import selectors
from artifacts.power.rules.armor import RATES, Action
from artifacts.power.selectors import Armor
from campaign.core.inputs.fields import label_of

register = template.Library()


@register.simple_tag(takes_context=True)
def armors_of(context: Any, character: str) -> list[Armor]:
    armors = selectors.armors(context["viewer"]).values()
    return [each for each in armors if each.holding.holder == character]


@register.simple_tag(takes_context=True)
def armor_of(context: Any, artifact: str) -> Armor | None:
    return selectors.armors(context["viewer"]).get(artifact)


@register.simple_tag
def suit_actions(armor: Armor | None = None) -> list[tuple[Action, str]]:
    """Each with its rate, such as "Full load: 2 per 100 ft". A line never breaks in the rate."""
    return [
        (use, f"{label_of(use)}: " + f"{rate.points} per {rate.unit}".replace(" ", "\N{NBSP}"))
        for use, rate in RATES.items()
        if armor is None or use in armor.actions
    ]
