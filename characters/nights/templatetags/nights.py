"""What game nights put on other apps' pages."""

from typing import Any

from django import template

from campaign.core.inputs.forms import Form
from campaign.core.selectors.adventures import KnownAdventure
from characters.events import habits
from characters.nights import prose, selectors
from characters.nights.inputs import Tonight
from characters.selectors import party

register = template.Library()


@register.simple_tag(takes_context=True)
def markdown(context: Any, text: str) -> str:
    return prose.as_html(context["viewer"], text)


@register.simple_tag(takes_context=True)
def nights_of(context: Any, adventure: KnownAdventure) -> list[selectors.KnownNight]:
    return selectors.nights(context["viewer"], adventure.id)


@register.simple_tag(takes_context=True)
def tonight(context: Any, adventure: KnownAdventure) -> dict[str, Any]:
    viewer = context["viewer"]
    here = habits.here_tonight(viewer, adventure)
    return {
        "names": [party.name_of(viewer, key) for key in here],
        "form": Form(Tonight, viewer, {"present": here}),
    }
