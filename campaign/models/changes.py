"""The change log: what each write changed, for each audience that may know of it."""

from django.db import models
from django.utils import timezone

from campaign.models.base import ID_LENGTH, new_id
from campaign.models.table import Campaign


class LogEntry(models.Model):
    """Written under the campaign's lock, so within a campaign its id is in the order of commits."""

    exported = False

    EVERYONE, GMS = "everyone", "gm"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    # What readers are given in place of the id, whose gaps would tell of secrets.
    cursor = models.CharField(max_length=ID_LENGTH, default=new_id, unique=True)
    audience = models.CharField(max_length=ID_LENGTH)  # EVERYONE, GMS or the id of a seat
    changed = models.JSONField()  # a list of [type, id, action]
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["campaign", "id"], name="log_order")]
        verbose_name_plural = "log entries"

    def __str__(self) -> str:
        return self.cursor
