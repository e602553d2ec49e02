"""Where a rehearsal writes: private copies of a campaign's rows, so that it holds up no writer.

Both databases let a temporary table hide the real one of its name, for one connection. A table is
copied just before the first statement that would write to it, and the rollback drops the copy. A
copy has its primary key, and no other index, constraint or trigger.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any, cast

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Model

from campaign.models import Campaign

_WRITES = re.compile(
    r"\s*(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM|SELECT .*? FROM(?=.* FOR [A-Z ]*UPDATE))"
    r' "(\w+)"',
    re.DOTALL,
)
_READS = re.compile(r"[\s(]*(?:SELECT|SAVEPOINT|RELEASE|ROLLBACK)\b")


@dataclass
class Stage:
    campaign: str
    copied: set[str] = field(default_factory=set)
    # For what is too big to copy, and is worked out in memory. Its values are never mutated.
    aside: dict[type, dict[Any, Any]] = field(default_factory=dict)

    def copy_first(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if writes := _WRITES.match(sql):
            if writes[1] not in self.copied:
                for statement, params in _copying(_models()[writes[1]], self.campaign):
                    execute(statement, params, False, rest[-1])
                self.copied.add(writes[1])
        elif not _READS.match(sql):
            raise RuntimeError(f"A rehearsal cannot tell what this would write to: {sql}")
        elif sql.startswith("ROLLBACK"):  # to a savepoint, which drops the copies made since
            self.copied.clear()
        return execute(sql, *rest)


current: ContextVar[Stage | None] = ContextVar("stage", default=None)


@contextmanager
def staged(campaign: str, *, keep: bool) -> Iterator[None]:
    """One snapshot of the database, all of whose writes go to copies.

    It may be nested, and an inner one may `keep` its writes until the outermost ends.
    """
    outer = current.get()
    stage = outer or Stage(campaign)
    token, aside, kept = current.set(stage), dict(stage.aside), False
    copying = nullcontext() if outer else connection.execute_wrapper(stage.copy_first)
    try:
        with _reading(), copying:
            yield
            kept = keep and outer is not None
            if not kept:
                transaction.set_rollback(True)
    finally:
        current.reset(token)
        if not kept:
            stage.aside = aside


@contextmanager
def _reading() -> Iterator[None]:
    if connection.in_atomic_block:
        with transaction.atomic():
            yield
    elif connection.vendor == "sqlite":
        connection.ensure_connection()
        sqlite = cast(Any, connection)
        writing, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            sqlite.transaction_mode = writing
    else:
        with transaction.atomic():
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield


def _copying(model: type[Model], campaign: str) -> list[tuple[str, Any]]:
    table, key = model._meta.db_table, model._meta.pk.column
    rows = model._base_manager.filter(**{_path_to_campaign(model): campaign}).order_by()
    select, params = rows.query.sql_with_params()
    return [
        (f'CREATE TEMPORARY TABLE IF NOT EXISTS "{table}" AS {select}', params),
        (f'CREATE UNIQUE INDEX IF NOT EXISTS "{table}_staged" ON "{table}" ("{key}")', None),
    ]


@cache
def _models() -> dict[str, type[Model]]:
    return {model._meta.db_table: model for model in apps.get_models(include_auto_created=True)}


def _path_to_campaign(model: Any) -> str:
    if model is Campaign:
        return "id"
    parents = {each.name: each.related_model for each in model._meta.fields if each.is_relation}
    if not parents:
        raise RuntimeError(f"A rehearsal writes only to a campaign's rows, not to {model}.")
    name = "campaign" if "campaign" in parents else next(iter(parents))
    return f"{name}__{_path_to_campaign(parents[name])}"
