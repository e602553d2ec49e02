"""Things that a GM can delete, even though the void events that name them must still read."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from django.db import models

from campaign.models.base import Record

T = TypeVar("T")
U = TypeVar("U")
D = TypeVar("D", bound="SoftDeletable")


class SoftDeletable(Record):
    deleted = models.BooleanField(default=False)  # its row stays, for what is void to refer to

    class Meta:
        abstract = True


class Listing(dict[str, T], Generic[T]):
    """Things by id. A deleted one is not among them, but `listing[id]` still finds it."""

    def __init__(self, listed: Mapping[str, T], deleted: Mapping[str, T]) -> None:
        super().__init__(listed)
        self.deleted = deleted

    def __missing__(self, key: str) -> T:
        return self.deleted[key]

    @staticmethod
    def of(rows: Iterable[D]) -> "Listing[D]":
        listed: dict[str, D] = {}
        deleted: dict[str, D] = {}
        for row in rows:
            (deleted if row.deleted else listed)[row.id] = row
        return Listing(listed, deleted)

    @property
    def all(self) -> dict[str, T]:
        """With the deleted ones."""
        return {**self, **self.deleted}

    def ever(self, key: str) -> T | None:
        """`get`, for what the journal names."""
        return self.get(key) or self.deleted.get(key)

    def shown(self, show: Callable[[T], U], *, only: Callable[[T], Any]) -> "Listing[U]":
        listed, deleted = (
            {key: show(each) for key, each in things.items() if only(each)}
            for things in (self, self.deleted)
        )
        return Listing(listed, deleted)
