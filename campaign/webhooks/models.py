"""Webhooks, and their deliveries: one table is both the queue and the log."""

import base64
import secrets
from urllib.parse import urlsplit

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models import Event, Record
from campaign.rules.limits import NAME_LENGTH

URL_LENGTH = 2_000


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


class Webhook(Record):
    exported = False  # its address and its secret are credentials

    name = models.CharField(max_length=NAME_LENGTH)
    url = models.CharField(max_length=URL_LENGTH)
    format = models.CharField(max_length=10)
    topics = models.JSONField(default=list)
    secret = models.CharField(max_length=64, default=new_secret)
    active = models.BooleanField(default=True)
    stopped_by = models.CharField(max_length=NAME_LENGTH, blank=True)  # the receiver's last word
    # Nothing is sent before this: a worker holds the webhook, or the receiver asked for a pause.
    free_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("webhook", args=[self.campaign_id, self.id])

    @property
    def failing(self) -> bool:
        tried = self.deliveries.exclude(attempted_at=None).order_by("-attempted_at")
        last = tried.values_list("state", flat=True).first() if self.active else None
        return bool(self.stopped_by) or last not in (None, DeliveryState.DELIVERED)

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""


class DeliveryState(models.TextChoices):
    WAITING = "waiting"
    DELIVERED = "delivered"
    FAILED = "failed"


class Delivery(Record):
    exported = False

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    event = models.ForeignKey(Event, models.SET_NULL, null=True, related_name="+")
    topic = models.CharField(max_length=40)
    headline = models.TextField()
    body = models.TextField()  # made once, so that every attempt says the same
    state = models.CharField(max_length=10, choices=DeliveryState, default=DeliveryState.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    answer = models.TextField(blank=True)  # to the last attempt
    created_at = models.DateTimeField(default=timezone.now)
    attempted_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, default=timezone.now)  # only while it is waiting

    class Meta:
        ordering = ["-created_at", "-id"]
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="delivery_due"
            )
        ]

    def __str__(self) -> str:
        return self.headline
