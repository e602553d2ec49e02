from django.db import models
from django.utils import timezone

from campaign.models import Record, new_id
from campaign.models.base import ID_LENGTH
from campaign.rules.limits import NAME_LENGTH


class TiedChannel(Record):
    """A Discord channel whose commands are about this campaign."""

    exported = False  # it was tied through this installation's application

    snowflake = models.CharField(max_length=32, unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return self.name


class TieCode(Record):
    """Ties the channel in which it is typed, once. A campaign has one at most."""

    exported = False

    code = models.CharField(max_length=ID_LENGTH, default=new_id, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return "Code for a Discord channel"
