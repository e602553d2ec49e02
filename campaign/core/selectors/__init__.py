"""Reads, always for a viewer: the only place that decides who sees what."""

from collections.abc import Mapping
from typing import TypeVar

from django.http import Http404

T = TypeVar("T")


def one(things: Mapping[str, T], key: str) -> T:
    """One of what a selector gave. What the viewer may not see is as missing as what is not."""
    if key not in things:
        raise Http404("There is no such thing here.")
    return things[key]
