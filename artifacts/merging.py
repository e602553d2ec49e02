"""Lots that are alike, and with one holder, are one stack.

A row is a lot: items that have had the same history. Nothing merges them in storage, so that a
void takes back exactly its own.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from artifacts.models import CONDITIONS, FIGURES, Artifact
from campaign.core.viewer import Viewer


class Mark(NamedTuple):
    """A few words that tell a stack from its like, wherever it is listed."""

    words: str
    tone: str = ""  # "bad" or "secret"


traits: dict[str, "Trait"] = {}


@dataclass(frozen=True)
class Trait:
    """What an app keeps on a lot. Making one registers it; a lot with any other never merges."""

    name: str
    likeness: Callable[[Artifact], Hashable]  # equal for lots that a player could not tell apart
    marks: Callable[[Viewer, Artifact], Iterable[Mark]] = lambda viewer, stack: ()
    divides_in_secret: Callable[[Artifact], bool] = lambda lot: False  # into lots that look alike

    def __post_init__(self) -> None:
        traits[self.name] = self


# A GM's note keeps nothing apart: two rows would tell the players that there is one.
_COMPARED = {*FIGURES, *CONDITIONS} - {"gm_note", "appearance", "tags"}
_figures = attrgetter(
    *_COMPARED,
    "holder_id",
    "loan_id",
    "catalog",
    "first_name",
    "made_for_id",
    "category",
    "caliber",
)


def find_of(lot: Artifact, lots: Mapping[str, Artifact]) -> str:
    """The id of the lot that it was found in."""
    while lot.split_from_id:
        lot = lots[lot.split_from_id]
    return lot.id


def split_in_secret(lot: Artifact) -> bool:
    """Whether its id, counted with others, would tell of something that only the GM knows."""
    return bool(lot.split_from_id) and any(each.divides_in_secret(lot) for each in traits.values())


def _plain_likeness(lot: Artifact, lots: Mapping[str, Artifact]) -> Hashable:
    # If unknown things from two finds merged, that would tell the players that they are the same.
    unknown = None if lot.identified else (find_of(lot, lots), lot.appearance)
    return _figures(lot), frozenset(lot.tags), unknown


def _likeness_of_traits(lot: Artifact) -> Hashable:
    if lot.traits.keys() - traits.keys():
        return lot.id
    return tuple(trait.likeness(lot) for trait in traits.values())


def _grouped(
    lots: Iterable[Artifact], likeness: Callable[[Artifact], Hashable]
) -> Iterable[list[Artifact]]:
    groups = defaultdict(list)
    for lot in lots:
        groups[likeness(lot)].append(lot)
    return groups.values()


def _alike(
    held: Iterable[Artifact], lots: Mapping[str, Artifact], planned: Container[str | None]
) -> Iterator[list[Artifact]]:
    """Traits are dear to compare, so that is done only where all else is the same."""

    def likeness(lot: Artifact) -> Hashable:
        """Planted loot stays apart, or it would swell a stack that the players see."""
        return _plain_likeness(lot, lots), lot.adventure_id in planned

    for group in _grouped(held, likeness):
        if len(group) > 1 and any(lot.traits for lot in group):
            yield from _grouped(group, _likeness_of_traits)
        else:
            yield group


class Stacks(Mapping[str, Artifact]):
    """Lists each stack once, under its oldest lot's id, and finds it by any id that it has had."""

    def __init__(self, lots: Mapping[str, Artifact], planned: Container[str | None] = ()) -> None:
        self._lots, self._planned = lots, planned
        self._groups: dict[str, list[Artifact]] = {}
        self._ungrouped: dict[str | None, list[Artifact]] = defaultdict(list)
        for lot in lots.values():
            if lot.quantity:
                self._ungrouped[lot.holder_id].append(lot)

    def __getitem__(self, key: str) -> Artifact:
        """The lot that the id names comes first, so it is the first to be drawn on."""
        named = self._follow(key)
        group = self._group_of(named)
        if named.id == key and len(group) == 1:
            return named
        stack = copy(named)
        stack.id, stack.quantity = key, sum(lot.quantity for lot in group)
        stack.merged = [named, *(lot for lot in group if lot is not named)]
        return stack

    def __contains__(self, key: object) -> bool:
        return key in self._lots

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)

    def held(self) -> list[Artifact]:
        """All that are not used up."""
        return self._headed_by(self._lots.values())

    def held_by(self, *holders: str | None) -> list[Artifact]:
        return self._headed_by(lot for lot in self._lots.values() if lot.holder_id in holders)

    def listed_as(self, key: str) -> str:
        return self._head(self._follow(key))

    def ids_of(self, stack: Artifact) -> Sequence[str]:
        """Every id that finds it."""
        group = self._group_of(stack.lots[0])
        ids = [key for lot in group for key in self._leading_to[lot.id]]
        return sorted(ids, key=self._places.__getitem__)

    @cached_property
    def _leading_to(self) -> Mapping[str, list[str]]:
        ids = defaultdict(list)
        for key, lot in self._lots.items():
            ids[key if lot.quantity else self._follow(key).id].append(key)
        return ids

    @cached_property
    def _places(self) -> Mapping[str, int]:
        return {key: place for place, key in enumerate(self._lots)}

    @cached_property
    def _listed(self) -> list[str]:
        return [
            key
            for key, lot in self._lots.items()
            if (self._group_of(lot)[0] is lot if lot.quantity else not lot.leads_to)
        ]

    def _headed_by(self, lots: Iterable[Artifact]) -> list[Artifact]:
        groups = [(lot, self._group_of(lot)) for lot in lots if lot.quantity]
        return [
            lot if len(group) == 1 else self[lot.id] for lot, group in groups if group[0] is lot
        ]

    def _group_of(self, lot: Artifact) -> list[Artifact]:
        """A holder's lots are compared only when one of them is asked for."""
        if held := self._ungrouped.pop(lot.holder_id, None):
            groups = _alike(held, self._lots, self._planned)
            self._groups |= {each.id: group for group in groups for each in group}
        return self._groups.get(lot.id, [lot])

    def _head(self, lot: Artifact) -> str:
        return self._group_of(lot)[0].id

    def _follow(self, key: str) -> Artifact:
        lot, passed = self._lots[key], set()
        while not lot.quantity and lot.leads_to and lot.id not in passed:
            passed.add(lot.id)
            lot = self._lots[lot.leads_to]
        return lot
