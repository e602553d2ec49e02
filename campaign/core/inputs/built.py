"""Building a serializer's fields costs more than using them, so each thread keeps its own."""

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
def lent(serializer: type[Serializer], viewer: Viewer | None) -> Iterator[Serializer]:
    """With the viewer in its context, and only for as long as it is in use."""
    instance = built(serializer)
    instance.context["viewer"] = viewer
    try:
        yield instance
    finally:
        instance.context.clear()
