"""What a GM has made ready for an adventure."""

from django.db import models
from django.utils import timezone

from campaign.models.base import Record
from campaign.models.journal import Adventure, Event
from campaign.rules.limits import NAME_LENGTH


class Prepared(Record):
    """Part of an event's input, typed ahead of time. It does nothing until it is recorded."""

    # With none, it waits for another adventure.
    adventure = models.ForeignKey(Adventure, models.RESTRICT, null=True, related_name="prepared")
    kind = models.CharField(max_length=40)  # of the event that it becomes
    name = models.CharField(max_length=NAME_LENGTH)
    input = models.JSONField()
    gm_note = models.TextField(blank=True)
    event = models.ForeignKey(Event, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at", "id"]
        verbose_name = "preparation"

    def __str__(self) -> str:
        return self.name
