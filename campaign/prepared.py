"""Queries that most requests make, compiled once.

For a few rows, building the SQL costs the ORM several times what running it costs the database.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import TypeVar

from django.db.models import Model, QuerySet

from campaign.models import Record
from campaign.viewer import Viewer

M = TypeVar("M", bound=Model)
R = TypeVar("R", bound=Record)


def prepared(build: Callable[..., QuerySet[M]]) -> Callable[..., list[M]]:
    """For a function of ids to a queryset of whole rows, without `select_related`.

    It is called only with stand-ins, so it must not look at its arguments.
    """

    @cache
    def compiled(count: int) -> tuple[type[M], str, tuple[object, ...]]:
        query = build(*(str(-1 - place) for place in range(count)))
        return query.model, *query.query.sql_with_params()

    @wraps(build)
    def run(*ids: object) -> list[M]:
        model, sql, params = compiled(len(ids))
        given = {str(-1 - place): value for place, value in enumerate(ids)}
        return list(model._default_manager.raw(sql, [given.get(str(p), p) for p in params]))

    return run


@cache
def _all_rows(model: type[R]) -> Callable[..., list[R]]:
    return prepared(lambda campaign: model._default_manager.filter(campaign=campaign))


def rows_of(model: type[R], viewer: Viewer) -> list[R]:
    """All of a campaign's rows in a table, in the table's order."""
    return _all_rows(model)(viewer.campaign.id)
