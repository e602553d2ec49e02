"""What a void or an amendment does to subjects, in words for whoever makes it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaign.core.journal.planning import Receipt
from campaign.core.journal.subjects import Subject
from campaign.core.viewer import Viewer
from campaign.rules.phrases import Step

MOST_TOLD = 200


class InWords(NamedTuple):
    """How a subject stands, as in "Rex's purse" and "30 Ð"."""

    name: str
    state: str
    warning: Step | None = None


@dataclass(frozen=True)
class Undone:
    name: str
    before: str
    after: str


@dataclass
class CorrectionReceipt(Receipt):
    """The receipt of a void or an amendment."""

    undone: Sequence[Undone] = ()
    replaced: Receipt | None = None  # the event that was amended, with its lines


Reader = Callable[[Viewer, str], InWords | None]  # None if the viewer may not know

_readers: dict[str, Reader] = {}


def reads(*subjects: Subject) -> Callable[[Reader], Reader]:
    """Register how a subject is put into words. Without one, its event's details speak for it."""

    def add(reader: Reader) -> Reader:
        _readers.update({subject.name: reader for subject in subjects})
        return reader

    return add


def watch_subjects(
    viewer: Viewer, touched: Iterable[tuple[str, str]]
) -> Callable[[], tuple[list[Undone], list[Step]]]:
    """Note how they stand now. Calling the result says which have changed, with any warnings."""
    watched = dict.fromkeys((_readers[name], key) for name, key in touched if name in _readers)
    before = {(read, key): was for read, key in watched if (was := read(viewer, key))}

    def undone() -> tuple[list[Undone], list[Step]]:
        changed = {
            Undone(was.name, was.state, now.state): now.warning
            for (read, key), was in before.items()
            if (now := read(viewer, key)) and now.state != was.state
        }
        return list(changed)[:MOST_TOLD], [step for step in changed.values() if step]

    return undone
