from django.db import models
from django.utils import timezone

from campaign.core.journal.commands import Command
from campaign.core.journal.registry import kinds
from campaign.models import Event, Record, Seat


class State(models.TextChoices):
    WAITING = "waiting"
    APPROVED = "approved"
    DECLINED = "declined"


class Request(Record):
    """An event that a player asks the GM to record. Until then, nothing has happened."""

    exported = False  # it belongs to a seat
    tells_of_rows = True  # so one that it names is only marked as deleted, and keeps its name

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=40)
    input = models.JSONField()
    # The input as the player read it, for a kind with no sentence of its own.
    words = models.JSONField()
    note = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    reason = models.TextField(blank=True)
    answered_at = models.DateTimeField(null=True, default=None)
    event = models.ForeignKey(Event, models.RESTRICT, null=True, related_name="+")

    class Meta:
        ordering = ["created_at"]
        indexes = [models.Index(fields=["campaign", "state", "created_at"], name="request_queue")]

    def __str__(self) -> str:
        return self.kind

    @property
    def command(self) -> type[Command]:
        return kinds[self.kind]

    @property
    def label(self) -> str:
        return self.command.label
