"""Pages of a list. A cursor is the id of the last item shown, so it tells nothing new."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, TypeVar

from django.db.models import Q, QuerySet

from campaign.rules.refusals import Invalid

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    cursor: str | None  # of the next page


@dataclass(frozen=True)
class Paging:
    cursor: str = ""
    size: int = 50

    def of_list(self, items: Sequence[T], key: Callable[[Any], str] = attrgetter("id")) -> Page[T]:
        keys = [key(item) for item in items]
        if self.cursor and self.cursor not in keys:
            raise _lost()
        start = keys.index(self.cursor) + 1 if self.cursor else 0
        return self.of_first(list(items[start : start + self.size + 1]), key)

    def newest_first(self, rows: QuerySet[Any, T], order: Sequence[str]) -> Page[T]:
        """By an index and not an offset, so that a late page costs what the first does."""
        return self.of_first(list(self.from_cursor(rows, order)[: self.size + 1]))

    def from_cursor(self, rows: QuerySet[Any, T], order: Sequence[str]) -> QuerySet[Any, T]:
        """Newest first, beginning after the cursor."""
        if self.cursor:
            last = rows.filter(pk=self.cursor).values_list(*order).first()
            if last is None:
                raise _lost()
            earlier = Q()
            for name, value in reversed(list(zip(order, last, strict=True))):
                below = Q(**{f"{name}__lt": value})
                earlier = below | (Q(**{name: value}) & earlier) if earlier else below
            rows = rows.filter(earlier, **{f"{order[0]}__lte": last[0]})
        return rows.order_by(*(f"-{name}" for name in order))

    def of_first(self, items: list[T], key: Callable[[Any], str] = attrgetter("id")) -> Page[T]:
        """Given one more than a page holds, if there are that many."""
        shown = items[: self.size]
        return Page(shown, key(shown[-1]) if len(items) > self.size else None)


def _lost() -> Invalid:
    return Invalid("cursor", "This cursor is not of this list. Start from the first page.")
