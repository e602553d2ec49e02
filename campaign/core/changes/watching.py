"""Which rows belong to which type of thing. Apps say so in their `watched` module."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from django.db.models import Model
from django.db.models.signals import m2m_changed, pre_delete, pre_save

from campaign.core.changes.pending import Watched, current
from campaign.models.base import pre_bulk_write


def watch(
    watched: Watched,
    model: type[Model],
    key: str = "id",
    *,
    only: Callable[[Any], bool] | None = None,
) -> None:
    """Any write to a row of this model, under the lock, is to the thing that its `key` names."""
    mutual = [field for field in model._meta.many_to_many if field.related_model is model]

    def touch(rows: Iterable[Model], **_: Any) -> None:
        if pending := current.get():
            for row in filter(only, rows):
                pending.touch(watched, getattr(row, key), new=key == "id" and row._state.adding)

    def touch_one(instance: Model, **_: Any) -> None:
        touch([instance])

    def touch_related(instance: Model, action: str, pk_set: set[str] | None, **_: Any) -> None:
        if action == "pre_clear":
            touch(chain(*(getattr(instance, field.name).all() for field in mutual)))
        elif action.startswith("pre_"):
            touch(model._default_manager.filter(pk__in=pk_set))

    pre_bulk_write.connect(touch, model, weak=False)
    pre_save.connect(touch_one, model, weak=False)
    pre_delete.connect(touch_one, model, weak=False)
    for field in mutual:
        m2m_changed.connect(touch_related, field.remote_field.through, weak=False)
