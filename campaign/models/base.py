"""What all of a campaign's tables have in common."""

import secrets
from collections.abc import Iterable
from typing import Any, TypeVar

from django.db import models
from django.dispatch import Signal

ID_LENGTH = 16
_BASE_32 = b"abcdefghijklmnopqrstuvwxyz234567" * 8  # a letter for each byte, all as likely

M = TypeVar("M", bound=models.Model)

# Django's `pre_save`, for the writes that do not send it. It comes with the `rows`.
pre_bulk_write = Signal()


def new_id() -> str:
    """Random, because a gap in a sequence would tell a player that something is hidden."""
    return secrets.token_bytes(ID_LENGTH).translate(_BASE_32).decode()


class RecordQuerySet(models.QuerySet[M]):
    def update(self, **fields: Any) -> int:
        pre_bulk_write.send(self.model, rows=self.all())  # read only if someone listens
        return super().update(**fields)

    def bulk_create(self, objs: Iterable[M], *args: Any, **options: Any) -> list[M]:
        rows = list(objs)
        pre_bulk_write.send(self.model, rows=rows)
        return super().bulk_create(rows, *args, **options)


class Record(models.Model):
    """A row that belongs to one campaign, and goes when the campaign is purged."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    campaign = models.ForeignKey("campaign.Campaign", models.CASCADE, related_name="+")

    objects = RecordQuerySet.as_manager()

    class Meta:
        abstract = True
