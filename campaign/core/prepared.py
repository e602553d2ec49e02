"""Queries that most requests make, compiled once.

For a few rows, building the SQL costs the ORM several times what running it costs the database.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import cache, wraps
from typing import Any, Generic, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Manager, Model, QuerySet, Value
from django.db.models.base import ModelState

from campaign.core.columns import reader_of
from campaign.core.viewer import Viewer
from campaign.models import Record

M = TypeVar("M", bound=Model)
R = TypeVar("R", bound=Record)

_STAND_IN = -2_000_000_000  # fits a text or an integer column, and is no query's own constant


class _Statement(Generic[M]):
    """A queryset's SQL, and how its rows are read. `raw()` would work that out for every run.

    This is the only use of Django's SQL compiler, which may change in a feature release.
    """

    def __init__(self, rows: QuerySet[M]) -> None:
        self.model = rows.model
        compiler: Any = rows.query.get_compiler(connection=cast(Any, connection))
        self.sql, self.params = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        self.readers = {
            place: reader_of(column, converters)
            for place, (converters, column) in compiler.get_converters(columns).items()
        }
        annotations = list(rows.query.annotation_select)  # selected after the fields
        fields = columns[: len(columns) - len(annotations)]
        self.names = [*(column.target.attname for column in fields), *annotations]

    def run(self, given: Mapping[str, Any]) -> list[M]:
        with connection.cursor() as cursor:
            cursor.execute(self.sql, [given.get(str(each), each) for each in self.params])
            rows = cursor.fetchall()
        if rows and self.readers:
            columns: list[Any] = list(zip(*rows, strict=True))
            for place, read in self.readers.items():
                columns[place] = read(columns[place])
            rows = list(zip(*columns, strict=True))
        return list(map(self._made, rows))

    def _made(self, row: Sequence[Any]) -> M:
        """As unpickling would. `from_db` costs four times as much, in signals and descriptors."""
        made, state = self.model.__new__(self.model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        made.__dict__ = dict(zip(self.names, row, strict=True), _state=state)
        return made


def prepared(build: Callable[..., QuerySet[M]]) -> Callable[..., list[M]]:
    """For a function of ids to a queryset of whole rows, without `select_related`.

    It is called only with stand-ins, so it must not look at its arguments.
    """

    @cache
    def compiled(*stand_ins: str) -> _Statement[M]:
        return _Statement(build(*stand_ins))

    @wraps(build)
    def run(*ids: object) -> list[M]:
        given = {str(_STAND_IN + place): _stored(value) for place, value in enumerate(ids)}
        return compiled(*given).run(given)

    return run


def prepared_for_many(
    build: Callable[[Sequence[str]], QuerySet[M]],
) -> Callable[[Sequence[str]], list[M]]:
    """`prepared`, for a function of one list of ids, as an `__in` lookup takes."""
    query = prepared(lambda *ids: build(ids))

    @wraps(build)
    def run(ids: Sequence[str]) -> list[M]:
        # Filled up to a power of two, so that only a few lengths are ever compiled.
        missing = 2 ** (len(ids) - 1).bit_length() - len(ids)
        return query(*ids, *[ids[0]] * missing) if ids else []

    return run


def time_of(stand_in: str) -> Value:
    """How a prepared query takes a time: a field would try to parse the stand-in."""
    return Value(stand_in)


def _stored(value: object) -> object:
    return connection.ops.adapt_datetimefield_value(value) if isinstance(value, datetime) else value


@cache
def _all_rows(model: type[R]) -> Callable[..., list[R]]:
    rows: Manager[Any] = model._default_manager
    return prepared(lambda campaign: rows.filter(campaign=campaign))


def rows_of(model: type[R], viewer: Viewer) -> list[R]:
    """All of a campaign's rows in a table, in the table's order."""
    return _all_rows(model)(viewer.campaign.id)
