"""Force shields. A suit's cell needs no table: it is part of its artifact's state."""

from django.db import models

from artifacts.power.rules.shields import Shield
from campaign.models import Record
from campaign.rules.limits import NAME_LENGTH
from characters.models import Character


class TrackedShield(Record):
    """A shield on the tracker. One with no character is a foe's."""

    name = models.CharField(max_length=NAME_LENGTH)
    character = models.ForeignKey(Character, models.RESTRICT, null=True, related_name="+")
    number = models.PositiveIntegerField()  # of the event that added it
    state = models.JSONField(null=True)  # follows the journal; null once it is off the tracker

    class Meta:
        ordering = ["number", "name", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def now(self) -> Shield | None:
        return Shield(**self.state) if self.state else None
