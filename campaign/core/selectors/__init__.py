"""Reads for a viewer. They hand out frozen copies that hold only what that viewer may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, TypeVar

from django.http import Http404
from django.urls import reverse

T = TypeVar("T")


@dataclass(frozen=True)
class Known:
    """Something with a name and a page, as one viewer knows it."""

    route: ClassVar[str]

    id: str
    campaign_id: str
    name: str

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return path_to(self.route, self.campaign_id, self.id)


def path_to(route: str, campaign: str, slug: str) -> str:
    """A page may have hundreds of links, and `reverse` is slow."""
    return _with_gaps(route).format(campaign, slug)


@cache
def _with_gaps(route: str) -> str:
    return reverse(route, args=["GAP", "GAP"]).replace("GAP", "{}")


def one(things: Mapping[str, T], key: str) -> T:
    """One of what a selector gave. What the viewer may not see is as missing as what is not."""
    if key not in things:
        raise Http404("There is no such thing here.")
    return things[key]
