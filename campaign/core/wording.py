"""Steps, put into words for one viewer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from campaign.core.selectors import places
from campaign.core.selectors.adventures import adventures
from campaign.core.viewer import Viewer
from campaign.rules import phrases

Namer = Callable[[Viewer, Any], str]

_namers: dict[str, Namer] = {}


def namer(style: str) -> Callable[[Namer], Namer]:
    """Register how a phrase's `{gap:style}` is filled. This is where a step keeps a secret."""

    def add(names: Namer) -> Namer:
        _namers[style] = names
        return names

    return add


def name(viewer: Viewer, style: str, key: Any) -> str:
    return _namers[style](viewer, key)


def tell(viewer: Viewer, step: Sequence[Any]) -> str:
    """Takes a Step, or the list that it is stored as."""
    return phrases.say(step, partial(name, viewer))


@namer("community")
def _community(viewer: Viewer, key: str) -> str:
    community = places.communities(viewer).ever(key)
    return community.name if community else "an unknown group"


@namer("base")
def _base(viewer: Viewer, key: str) -> str:
    base = places.bases(viewer).ever(key)
    return base.name if base else "an unknown place"


@namer("adventure")
def _adventure(viewer: Viewer, key: str) -> str:
    adventure = adventures(viewer).ever(key)
    return adventure.name if adventure else "an adventure"
