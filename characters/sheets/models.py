from datetime import timedelta

from django.db import models
from django.utils import timezone

from campaign.models import Record
from campaign.rules.limits import NAME_LENGTH


class Upload(Record):
    """The sheet that a GM is previewing. It goes when it is imported, dropped, replaced or old."""

    exported = False
    lasts = timedelta(days=1)

    name = models.CharField(max_length=NAME_LENGTH)
    data = models.BinaryField()
    answers = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_upload_each")]

    def __str__(self) -> str:
        return self.name
