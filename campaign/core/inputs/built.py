"""Each thread keeps its serializers. Built afresh, they would add half to a preview's time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from rest_framework.serializers import Serializer

from campaign.core.viewer import Viewer


class _Built(threading.local):
    def __init__(self) -> None:
        self.serializers: dict[type[Serializer], Serializer] = {}


_built = _Built()


def built(serializer: type[Serializer]) -> Serializer:
    if serializer not in _built.serializers:
        _built.serializers[serializer] = serializer()
    return _built.serializers[serializer]


@contextmanager
def with_viewer(serializer: type[Serializer], viewer: Viewer | None) -> Iterator[Serializer]:
    """With the viewer in its context, and only for as long as it is in use."""
    instance = built(serializer)
    instance.context["viewer"] = viewer
    try:
        yield instance
    finally:
        instance.context.clear()
