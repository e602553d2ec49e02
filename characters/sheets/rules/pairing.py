"""Pairing a sheet's entries with earlier ones, each at most once."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice

from characters.sheets.rules.entries import EarlierEntry, LedgerEntry, SheetEntry

Pairs = dict[SheetEntry, EarlierEntry]
Times = tuple[bool, ...]  # which of the day, the date and the game night are given

_MOST_TRIED = 20


class Pairing:
    def __init__(self, entries: Sequence[SheetEntry], earlier: Sequence[EarlierEntry]) -> None:
        self._entries, self._earlier = list(entries), list(earlier)
        self._given = tuple(any(each.when[kind] for each in entries) for kind in range(3))

    @property
    def left_over(self) -> list[EarlierEntry]:
        return self._earlier

    def timed(self, earlier: EarlierEntry) -> bool:
        """Whether its time can be compared with the sheet's at all."""
        return any(self._times(earlier))

    def pair(
        self,
        gists: Callable[[LedgerEntry], Iterable[Hashable]],
        among: Callable[[EarlierEntry], object],
        fits: Callable[[SheetEntry, EarlierEntry], object] = lambda _entry, _earlier: True,
        *,
        any_time: bool = False,
    ) -> Pairs:
        """Pair off those that share a gist, and agree on every time that both of them give."""
        waiting: dict[Times, dict[Hashable, deque[EarlierEntry]]] = {}
        for earlier in filter(among, self._earlier if self._entries else ()):
            times = () if any_time else self._times(earlier)
            queues = waiting.setdefault(times, defaultdict(deque))
            for gist in gists(earlier):
                queues[gist, _at(earlier, times)].append(earlier)
        pairs: Pairs = {}
        taken: set[Hashable] = set()
        likeliest = sorted(waiting, key=sum, reverse=True)
        for entry in self._entries if waiting else ():
            for times, gist in ((times, gist) for times in likeliest for gist in gists(entry)):
                queue = waiting[times].get((gist, _at(entry, times)))
                while queue and queue[0].identity in taken:
                    queue.popleft()
                free = (
                    each for each in islice(queue or (), _MOST_TRIED) if each.identity not in taken
                )
                if found := next((each for each in free if fits(entry, each)), None):
                    pairs[entry] = found
                    taken.add(found.identity)
                    break
        self._entries = [each for each in self._entries if each not in pairs]
        self._earlier = [each for each in self._earlier if each.identity not in taken]
        return pairs

    def _times(self, earlier: EarlierEntry) -> Times:
        return tuple(given and bool(earlier.when[kind]) for kind, given in enumerate(self._given))


def _at(entry: LedgerEntry, times: Times) -> Hashable:
    return tuple(entry.when[kind] for kind, given in enumerate(times) if given)
