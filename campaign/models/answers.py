"""Answers kept under idempotency keys, so that a repeated request does nothing."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models.table import Campaign


class KeptAnswer(models.Model):
    exported = False

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    key = models.CharField(max_length=64)  # hashed, so that any length of key fits
    request = models.CharField(max_length=64)  # a hash of the path and the body
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    role = models.CharField(max_length=10, blank=True)  # the seat that the answer was made for
    answer = models.TextField()  # JSON, as text because PostgreSQL would reorder its keys
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_answer_per_key")]

    def __str__(self) -> str:
        return self.key
