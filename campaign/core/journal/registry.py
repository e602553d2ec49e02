"""What apps register with the journal at start-up, from their `events` modules."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from campaign.core.journal.commands import Command, Scene

C = TypeVar("C", bound=Command)
Sequel = Callable[[Scene, C], Iterable[Command]]

kinds: dict[str, type[Command]] = {}
_sequels: dict[str, list[Sequel[Any]]] = defaultdict(list)


def register(kind: type[C]) -> type[C]:
    """Give a kind its API route, form, preview, draft, void, amend and journal row."""
    if kinds.setdefault(kind.kind, kind) is not kind:
        raise ValueError(f"Two kinds of event are called {kind.kind}")
    return kind


def follows(kind: type[C]) -> Callable[[Sequel[C]], Sequel[C]]:
    """Add follow-ups to a lower app's kind, as robots' upkeep follows a move of the clock."""

    def add(sequel: Sequel[C]) -> Sequel[C]:
        _sequels[kind.kind].append(sequel)
        return sequel

    return add


def follow_ups(scene: Scene, command: Command) -> Iterable[Command]:
    yield from command.follow_ups(scene)
    for sequel in _sequels[command.kind]:
        yield from sequel(scene, command)
