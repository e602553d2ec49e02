from django.db import models

from campaign.models import Record


class OwnTable(Record):
    """A GM's replacement for one of the published tables."""

    key = models.CharField(max_length=40)
    rows = models.TextField()  # checked and tidied, a row to a line

    class Meta:
        ordering = ["key"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="one_own_table_per_key")
        ]

    def __str__(self) -> str:
        return self.key
