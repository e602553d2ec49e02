"""Filters and tags for every app's templates."""

from typing import Any
from urllib.parse import urlencode

from django import template

from campaign.core.confirming import seal
from campaign.core.inputs.fields import label_of
from campaign.core.selectors import path_to
from campaign.core.wording import tell
from campaign.models import new_id
from campaign.rules import numerals, points

register = template.Library()
register.filter("points", points.pretty)
register.filter("signed", points.signed)
register.filter("roman", numerals.roman)
register.filter("number", lambda number: f"{number:,}".replace("-", "−"))
register.filter(seal)
register.filter("label", lambda name: label_of(str(name)))


@register.simple_tag(takes_context=True)
def say(context: Any, step: Any) -> str:
    return tell(context["viewer"], step)


@register.simple_tag(takes_context=True)
def record_url(context: Any, path: str, **suggested: Any) -> str:
    """The form of a kind of event, with some fields filled in, which comes back to this page."""
    query = {"next": context["request"].get_full_path(), **suggested}
    return f"{path_to('record', context['campaign'].id, path)}?{urlencode(query)}"


@register.inclusion_tag("forms/tap.html", takes_context=True)
def tap(context: Any, path: str, label: str, **options: Any) -> dict[str, Any]:
    """A button that records an event of the kind with this path at once."""
    return tap_to(context, path_to("record", context["campaign"].id, path), label, **options)


@register.inclusion_tag("forms/tap.html", takes_context=True)
def tap_to(
    context: Any,
    url: str,
    label: str,
    *,
    css: str = "",
    spoken: str = "",
    counts: bool = False,
    box: str = "",
    **fields: Any,
) -> dict[str, Any]:
    """A button that sends these fields to a form's page, and stays on this one.

    A repeat does nothing, unless each tap `counts`. `box` is a field whose number is typed.
    """
    return {
        "action": f"{url}?{urlencode({'next': context['request'].get_full_path()})}",
        "name": "/".join([*url.split("/")[-3:-1], urlencode(fields)]),
        "csrf_token": context.get("csrf_token"),
        "key": new_id(),
        "label": label,
        "spoken": spoken,
        "css": css,
        "counts": counts or box,
        "box": box,
        "fields": fields.items(),
    }


@register.simple_tag
def fresh_key() -> str:
    return new_id()
