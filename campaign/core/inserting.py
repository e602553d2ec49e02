"""Thousands of new rows through one statement.

`bulk_create` builds SQL for every value, which costs several times what the database does with it.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import CharField, Field, JSONField, Model

from campaign.models.base import pre_bulk_write

M = TypeVar("M", bound=Model)


def insert_many(model: type[M], rows: Sequence[M]) -> None:
    """Within a transaction, for new rows that have their primary keys already."""
    pre_bulk_write.send(model, rows=rows)
    fields = model._meta.concrete_fields
    insert(model, fields, map(attrgetter(*(field.attname for field in fields)), rows))
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert(model: type[Model], fields: Sequence[Field], rows: Iterable[Sequence[Any]]) -> None:
    """Unlike `bulk_create`, this gives no field the chance to put in a value of its own."""
    database = connections[DEFAULT_DB_ALIAS]  # the proxy is slow to go through for every value
    if not (columns := list(zip(*rows, strict=True))):
        return
    quote = database.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    gaps = ", ".join(["%s"] * len(fields))
    prepared = [_prepared(*each, database) for each in zip(fields, columns, strict=True)]
    with database.cursor() as cursor:
        statement = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({gaps})"
        cursor.executemany(statement, list(zip(*prepared, strict=True)))


def _prepared(field: Field, values: Sequence[Any], database: Any) -> list[Any]:
    """One column, as the database takes it. Most values are there many times over."""
    prepare = field.get_db_prep_save
    if isinstance(field, JSONField):
        empty = prepare([], database)
        return [empty if value == [] else prepare(value, database) for value in values]
    if isinstance(getattr(field, "target_field", field), CharField):  # ids are most of the rest
        return [value if type(value) is str else prepare(value, database) for value in values]
    distinct = {value: prepare(value, database) for value in set(values)}
    return [distinct[value] for value in values]
