"""Who may use each route. A module here lists one app's, by name, in `ROUTES`.

Tests walk the URLconf against this, and fail for a route that is not listed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules

ANYONE, USER, PLAYER, GM = "anyone", "user", "player", "gm"


def no_arguments(campaign):
    return [()]


@dataclass(frozen=True)
class Route:
    """`read` and `write` are the least that may: None where the route has no such method.

    `arguments` gives, for a campaign, the path's arguments after the campaign's id: a tuple for
    each thing that the route can be about, secret ones too, in an order that is not by chance.
    """

    read: str | None = None
    write: str | None = None
    arguments: Callable = no_arguments


def each(model, *order, **filters):
    """The `arguments` of a route that takes the id of one of a campaign's rows."""
    return lambda campaign: list(
        model.objects.filter(campaign=campaign, **filters).order_by(*order).values_list("id")
    )


def routes():
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return {name: route for module in modules for name, route in module.ROUTES.items()}
